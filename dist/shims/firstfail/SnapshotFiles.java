package firstfail;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/** Shows javac the snapshot's sources ahead of any jar, and holds its output back until it has succeeded. */
final class SnapshotFiles extends ForwardingJavaFileManager<StandardJavaFileManager> {
    private final Plan plan;
    private final Sources sources;
    private final Map<File, ByteArrayOutputStream> output = new HashMap<>();

    SnapshotFiles(StandardJavaFileManager standard, Plan plan, Sources sources) {
        super(standard);
        this.plan = plan;
        this.sources = sources;
    }

    @Override
    public Iterable<JavaFileObject> list(
            Location location, String name, Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
        Iterable<JavaFileObject> listed = super.list(location, name, kinds, recurse);
        if (location != StandardLocation.CLASS_PATH) return listed;
        Map<String, JavaFileObject> files = new LinkedHashMap<>();
        for (JavaFileObject file : listed) {
            if (file.getKind() == JavaFileObject.Kind.CLASS) files.putIfAbsent(inferBinaryName(location, file), file);
        }
        for (Source source : sources.inPackage(name)) {
            boolean isCompiled = files.containsKey(source.className)
                    && (source.role == Source.Role.SPARE || classFileOf(source.className, source).exists());
            if (!isCompiled) files.put(source.className, source);
        }
        return new ArrayList<>(files.values());
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return file instanceof Source ? ((Source) file).className : super.inferBinaryName(location, file);
    }

    @Override
    public boolean isSameFile(FileObject a, FileObject b) {
        return a.toUri().equals(b.toUri());
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
            Location location, String className, JavaFileObject.Kind kind, FileObject sibling) throws IOException {
        final File file = classFileOf(className, sibling);
        return new SimpleJavaFileObject(file.toURI(), kind) {
            @Override
            public OutputStream openOutputStream() {
                output.put(file, new ByteArrayOutputStream());
                return output.get(file);
            }
        };
    }

    void save() throws IOException {
        for (Map.Entry<File, ByteArrayOutputStream> entry : output.entrySet()) {
            entry.getKey().getParentFile().mkdirs();
            Files.write(entry.getKey().toPath(), entry.getValue().toByteArray());
        }
    }

    private File classFileOf(String className, FileObject source) {
        boolean isTest = source instanceof Source && ((Source) source).role == Source.Role.TEST;
        return new File(isTest ? plan.testClasses() : plan.mainClasses(), className.replace('.', '/') + ".class");
    }
}
