package firstfail;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;

/**
 * The system class loader of a test run. A class that the snapshot has as source never comes from a jar,
 * and one that is reached only by reflection is compiled when it is first asked for.
 */
public final class SnapshotLoader extends URLClassLoader {
    private final Plan plan = new Plan();
    private final Sources sources = new Sources(plan);
    private Javac javac;
    private boolean isCompiling;

    public SnapshotLoader(ClassLoader parent) throws IOException {
        super(new URL[0], parent);
        for (File entry : plan.classPath()) addURL(entry.toURI().toURL());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        int nested = name.indexOf('$');
        Source source = sources.get(nested < 0 ? name : name.substring(0, nested));
        if (source != null && !isCompiling && !isCompiled(source)) compile(source);
        return super.findClass(name);
    }

    /** Called by the JVM when an agent attaches, as mocking libraries do. */
    void appendToClassPathForInstrumentation(String jar) throws IOException {
        addURL(new File(jar).toURI().toURL());
    }

    private boolean isCompiled(Source source) {
        String path = source.className.replace('.', '/') + ".class";
        if (source.role == Source.Role.SPARE) return findResource(path) != null;
        return new File(plan.mainClasses(), path).exists() || new File(plan.testClasses(), path).exists();
    }

    private void compile(Source source) throws ClassNotFoundException {
        isCompiling = true;
        try {
            if (javac == null) javac = new Javac(plan, sources);
            javac.compile(source);
        } catch (Javac.CompileError error) {
            // Code that catches ClassNotFoundException would carry on, and behave as no real build does.
            Report.ofThisRun().compileError(error);
            Runtime.getRuntime().halt(1);
        } catch (IOException error) {
            throw new ClassNotFoundException(source.className, error);
        } finally {
            isCompiling = false;
        }
    }
}
