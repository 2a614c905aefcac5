package firstfail;

import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles a source and whatever it needs, and nothing else. */
final class Javac implements AutoCloseable {
    /** The first error ends the compilation: the rest would cost seconds and change nothing. */
    static final class CompileError extends RuntimeException {
        final Source source;
        final long line;
        final long position;
        final String code;

        CompileError(String message, Source source, long line, long position, String code) {
            super(message);
            this.source = source;
            this.line = line;
            this.position = position;
            this.code = code;
        }
    }

    private static final int MAX_CUTS = 12;
    private static final Pattern MISSING_NAME = Pattern.compile("symbol:\\s+(?:class|variable) (\\w+)");

    private final Plan plan;
    private final Sources sources;
    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager standard = compiler.getStandardFileManager(null, Locale.ROOT, null);

    Javac(Plan plan, Sources sources) throws IOException {
        this.plan = plan;
        this.sources = sources;
        List<File> classPath = plan.classPath();
        classPath.add(new File(plan.one("shims")));
        standard.setLocation(StandardLocation.CLASS_PATH, classPath);
    }

    @Override
    public void close() throws IOException {
        standard.close();
    }

    void compile(Source file) throws IOException {
        for (int cuts = 0; ; cuts++) {
            try {
                compileAtSomeLevel(file);
                return;
            } catch (CompileError error) {
                boolean mayCut = plan.cutsBrokenCode() && cuts < MAX_CUTS;
                if (!mayCut || !BrokenCode.cutOut(error, compiler, Arrays.asList("-source", plan.one("level")))) throw error;
            }
        }
    }

    /** Tries the plan's source levels in turn, and throws the error of the first. */
    private void compileAtSomeLevel(Source file) throws IOException {
        CompileError first = null;
        for (String level : plan.all("level")) {
            List<String> options = new ArrayList<>(Arrays.asList("-source", level));
            options.addAll(plan.all("option"));
            try {
                compileWithSecondClasses(new ArrayList<>(Collections.singletonList(file)), options);
                return;
            } catch (CompileError error) {
                if (first == null) first = error;
                if (error.source != null && error.source.role == Source.Role.TEST) throw error;
                if (isMissingName(error)) break;
            }
        }
        throw first;
    }

    private static boolean isMissingName(CompileError error) {
        return error.code.contains("cant.resolve") || error.code.contains("doesnt.exist");
    }

    void compileAtOwnLevel(Source file) throws IOException {
        run(Collections.singletonList(file), Collections.<String>emptyList());
    }

    private void compileWithSecondClasses(List<Source> files, List<String> options) throws IOException {
        while (true) {
            try {
                run(files, options);
                return;
            } catch (CompileError error) {
                Matcher missing = MISSING_NAME.matcher(error.getMessage());
                Source holder = error.source != null && missing.find()
                        ? sources.declaring(missing.group(1), error.source)
                        : null;
                if (holder == null || files.contains(holder)) throw error;
                files.add(holder);
            }
        }
    }

    private void run(List<Source> files, List<String> ownOptions) throws IOException {
        List<String> options = new ArrayList<>(Arrays.asList("-g", "-nowarn", "-proc:none", "-XDignore.symbol.file"));
        options.addAll(ownOptions);
        final CompileError[] found = new CompileError[1];
        DiagnosticListener<JavaFileObject> listener = new DiagnosticListener<JavaFileObject>() {
            @Override
            public void report(Diagnostic<? extends JavaFileObject> diagnostic) {
                if (diagnostic.getKind() != Diagnostic.Kind.ERROR) return;
                Source source = diagnostic.getSource() instanceof Source ? (Source) diagnostic.getSource() : null;
                String message = diagnostic.getMessage(Locale.ROOT);
                if (found[0] == null) {
                    found[0] = new CompileError(
                            message, source, diagnostic.getLineNumber(), diagnostic.getPosition(), "" + diagnostic.getCode());
                }
                throw found[0];
            }
        };
        SnapshotFiles manager = new SnapshotFiles(standard, plan, sources);
        StringWriter log = new StringWriter();
        try {
            if (compiler.getTask(log, manager, listener, options, null, files).call()) {
                manager.save();
                return;
            }
        } catch (RuntimeException stopped) {
            log.write(stopped.toString());
        }
        throw found[0] != null ? found[0] : new CompileError(log.toString(), null, 0, 0, "crash");
    }
}
