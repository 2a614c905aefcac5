package firstfail.adapters;

import firstfail.Adapter;
import firstfail.Report;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.testng.ITestNGListener;
import org.testng.ITestResult;
import org.testng.TestListenerAdapter;
import org.testng.TestNG;
import org.testng.xml.XmlClass;
import org.testng.xml.XmlInclude;
import org.testng.xml.XmlSuite;
import org.testng.xml.XmlTest;

public final class TestNg extends TestListenerAdapter implements Adapter {
    private final Map<String, Integer> rowsSeen = new HashMap<>();
    private Report report;

    @Override
    public void run(Class<?> testClass, Set<String> methods, Report report) {
        this.report = report;
        XmlClass selection = new XmlClass(testClass);
        for (String method : methods) selection.getIncludedMethods().add(new XmlInclude(method));
        XmlSuite suite = new XmlSuite();
        suite.setName("firstfail");
        XmlTest test = new XmlTest(suite);
        test.setName("firstfail");
        test.getXmlClasses().add(selection);
        TestNG runner = new TestNG(false);
        runner.setXmlSuites(Collections.singletonList(suite));
        runner.addListener((ITestNGListener) this);
        runner.run();
    }

    @Override
    public void onTestSuccess(ITestResult result) {
        report.finished(classOf(result), result.getMethod().getMethodName(), rowOf(result), null);
    }

    @Override
    public void onTestFailure(ITestResult result) {
        Throwable failure = result.getThrowable() == null ? new AssertionError() : result.getThrowable();
        report.finished(classOf(result), result.getMethod().getMethodName(), rowOf(result), failure);
    }

    @Override
    public void onTestSkipped(ITestResult result) {
        report.skipped(classOf(result), result.getMethod().getMethodName(), rowOf(result));
    }

    @Override
    public void onConfigurationFailure(ITestResult result) {
        report.aborted(result.getThrowable());
    }

    private static String classOf(ITestResult result) {
        return result.getTestClass().getName();
    }

    private synchronized String rowOf(ITestResult result) {
        if (result.getParameters().length == 0) return "";
        return "[" + rowsSeen.merge(result.getMethod().getMethodName(), 1, Integer::sum) + "]";
    }
}
