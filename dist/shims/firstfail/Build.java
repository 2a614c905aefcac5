package firstfail;

import java.io.File;

/** Compiles each test class with what it needs. Only an error in production code fails this step. */
public final class Build {
    public static void main(String[] args) throws Exception {
        Plan plan = new Plan();
        plan.mainClasses().mkdirs();
        plan.testClasses().mkdirs();
        Sources sources = new Sources(plan);
        ClassCache cache = plan.one("cache") == null ? null : new ClassCache(plan, sources);
        if (cache != null) cache.restore();
        try {
            if (compile(plan, sources) && cache != null) cache.store();
        } catch (Javac.CompileError error) {
            String place = error.source == null ? "" : error.source.file + ":" + error.line + ": ";
            System.out.println("error: " + place + error.getMessage());
            if (plan.one("advice") != null) System.out.println(plan.one("advice"));
            System.exit(1);
        }
    }

    private static boolean compile(Plan plan, Sources sources) throws Exception {
        Javac javac = new Javac(plan, sources);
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
