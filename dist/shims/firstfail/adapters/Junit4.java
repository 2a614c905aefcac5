package firstfail.adapters;

import firstfail.Adapter;
import firstfail.Report;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.runner.Description;
import org.junit.runner.JUnitCore;
import org.junit.runner.Request;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;

public final class Junit4 extends RunListener implements Adapter {
    // As in "adds[2](com.example.SumTest)". The oldest releases have no accessors for the parts.
    private static final Pattern NAME = Pattern.compile("([\\w$]+)(.*)\\(([^()]+)\\)", Pattern.DOTALL);

    private final Map<Description, Throwable> failures = new HashMap<>();
    private final Set<Description> skipped = new HashSet<>();
    private Report report;

    @Override
    public void run(Class<?> testClass, final Set<String> methods, Report report) {
        this.report = report;
        Filter filter = new Filter() {
            @Override
            public boolean shouldRun(Description test) {
                for (Description child : test.getChildren()) {
                    if (shouldRun(child)) return true;
                }
                Matcher name = NAME.matcher(test.getDisplayName());
                return name.matches() && (methods.contains(name.group(1)) || isRunnerError(name));
            }

            @Override
            public String describe() {
                return methods.toString();
            }
        };
        JUnitCore core = new JUnitCore();
        core.addListener(this);
        Request all = Request.aClass(testClass);
        core.run(methods.isEmpty() ? all : all.filterWith(filter));
    }

    @Override
    public void testFailure(Failure failure) {
        Matcher name = NAME.matcher(failure.getDescription().getDisplayName());
        if (name.matches() && !isRunnerError(name)) failures.putIfAbsent(failure.getDescription(), failure.getException());
        else report.aborted(failure.getException());
    }

    // Not marked as an override, because JUnit has it only since 4.5.
    public void testAssumptionFailure(Failure failure) {
        skipped.add(failure.getDescription());
    }

    @Override
    public void testIgnored(Description test) {
        skipped.add(test);
        testFinished(test);
    }

    @Override
    public void testFinished(Description test) {
        Matcher name = NAME.matcher(test.getDisplayName());
        if (!name.matches() || isRunnerError(name)) return;
        if (skipped.contains(test)) report.skipped(name.group(3), name.group(1), name.group(2));
        else report.finished(name.group(3), name.group(1), name.group(2), failures.remove(test));
    }

    private static boolean isRunnerError(Matcher name) {
        return name.group(1).startsWith("initializationError");
    }
}
