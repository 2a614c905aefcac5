package firstfail.adapters;

import firstfail.Adapter;
import firstfail.Report;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

public final class Junit5 implements Adapter, TestExecutionListener {
    // Display names hold the arguments' own text, which may change from commit to commit.
    private static final Pattern ROW = Pattern.compile(":#(\\d+)\\]");

    private Report report;

    @Override
    public void run(Class<?> testClass, Set<String> methods, Report report) {
        this.report = report;
        PostDiscoveryFilter filter = test -> {
            MethodSource method = methodOf(test.getSource().orElse(null));
            return FilterResult.includedIf(methods.isEmpty() || method == null || methods.contains(method.getMethodName()));
        };
        LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request();
        request.selectors(DiscoverySelectors.selectClass(testClass)).filters(filter);
        LauncherFactory.create().execute(request.build(), this);
    }

    @Override
    public void executionSkipped(TestIdentifier test, String reason) {
        MethodSource method = methodOf(test.getSource().orElse(null));
        if (method != null) report.skipped(method.getClassName(), method.getMethodName(), rowOf(test));
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        MethodSource method = methodOf(test.getSource().orElse(null));
        Throwable failure = result.getThrowable().orElse(null);
        if (result.getStatus() == TestExecutionResult.Status.ABORTED) executionSkipped(test, "");
        else if (method != null && test.isTest()) report.finished(method.getClassName(), method.getMethodName(), rowOf(test), failure);
        else if (failure != null) report.aborted(failure);
    }

    private static MethodSource methodOf(TestSource source) {
        return source instanceof MethodSource ? (MethodSource) source : null;
    }

    private static String rowOf(TestIdentifier test) {
        StringBuilder row = new StringBuilder();
        Matcher index = ROW.matcher(test.getUniqueId());
        while (index.find()) row.append('[').append(index.group(1)).append(']');
        return row.toString();
    }
}
