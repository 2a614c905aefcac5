package firstfail;

import java.io.File;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;

/** Runs one test class. The arguments are its name, then the methods to run if not all. */
public final class Run {
    public static void main(String[] args) throws Exception {
        Plan plan = new Plan();
        File reportFile = new File(System.getProperty("firstfail.report"));
        if (plan.compileErrorOf(args[0]).exists()) {
            Files.copy(plan.compileErrorOf(args[0]).toPath(), reportFile.toPath());
            halt(1);
        }
        List<String> classPath = new ArrayList<>();
        for (File entry : plan.classPath()) classPath.add(entry.getPath());
        System.setProperty("java.class.path", String.join(File.pathSeparator, classPath));

        Report report = new Report(reportFile);
        try {
            ClassLoader loader = ClassLoader.getSystemClassLoader();
            String adapterName = "firstfail.adapters." + new File(plan.one("adapter")).getName().replace(".java", "");
            Adapter adapter = (Adapter) loader.loadClass(adapterName).getConstructor().newInstance();
            adapter.run(loader.loadClass(args[0]), new HashSet<>(Arrays.asList(args).subList(1, args.length)), report);
        } catch (Throwable failure) {
            report.aborted(failure);
        }
        halt(0);
    }

    /** Neither threads that a test left running nor shutdown hooks may keep the process alive. */
    private static void halt(int exitCode) {
        System.out.flush();
        System.err.flush();
        Runtime.getRuntime().halt(exitCode);
    }
}
