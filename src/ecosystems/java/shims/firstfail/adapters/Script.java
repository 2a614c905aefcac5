package firstfail.adapters;

import firstfail.Adapter;
import firstfail.Report;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Set;

/** Runs the `main` of a reproduction script. */
public final class Script implements Adapter {
    @Override
    public void run(Class<?> script, Set<String> methods, Report report) throws Exception {
        Method main = script.getDeclaredMethod("main", String[].class);
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException thrown) {
            report.finished(script.getName(), "main", "", thrown.getCause());
        }
    }
}
