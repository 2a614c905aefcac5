package firstfail;

import java.io.BufferedReader;
import java.io.File;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;

/** A worker that reads the paths of plans, and compiles each one's test classes with what they need. */
public final class Build {
    public static void main(String[] args) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String path = requests.readLine(); path != null; path = requests.readLine()) {
            int exitCode = build(new Plan(path));
            System.out.print("\0exit " + exitCode + "\n");
            System.out.flush();
        }
    }

    /** Only an error in production code fails this step. */
    private static int build(Plan plan) throws Exception {
        plan.mainClasses().mkdirs();
        plan.testClasses().mkdirs();
        Sources sources = new Sources(plan);
        ClassCache cache = plan.one("cache") == null ? null : new ClassCache(plan, sources);
        if (cache != null) cache.restore();
        try (Javac javac = new Javac(plan, sources)) {
            if (compile(plan, sources, javac) && cache != null) cache.store();
            return 0;
        } catch (Javac.CompileError error) {
            String place = error.source == null ? "" : error.source.file + ":" + error.line + ": ";
            System.out.println("error: " + place + error.getMessage());
            return 1;
        }
    }

    private static boolean compile(Plan plan, Sources sources, Javac javac) throws Exception {
        boolean compiledAll = true;
        for (String testClass : plan.all("test")) {
            try {
                javac.compile(sources.get(testClass));
            } catch (Javac.CompileError error) {
                if (error.source == null || error.source.role != Source.Role.TEST) throw error;
                new Report(plan.compileErrorOf(testClass)).compileError(error);
                compiledAll = false;
            }
        }
        // The adapter is compiled against the test framework that this project uses.
        if (!compiledAll && plan.all("test").size() == 1) return false;
        File adapter = new File(plan.one("adapter"));
        javac.compileAtOwnLevel(new Source(adapter.getName(), adapter, Source.Role.TEST, "UTF-8"));
        return compiledAll;
    }
}
