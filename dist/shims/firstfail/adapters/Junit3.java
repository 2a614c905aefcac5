package firstfail.adapters;

import firstfail.Adapter;
import firstfail.Report;
import java.util.Set;
import junit.framework.AssertionFailedError;
import junit.framework.Test;
import junit.framework.TestCase;
import junit.framework.TestResult;
import junit.framework.TestSuite;

public final class Junit3 implements Adapter {
    @Override
    public void run(final Class<?> testClass, final Set<String> methods, final Report report) throws Exception {
        suiteOf(testClass).run(new TestResult() {
            private Throwable failure;

            @Override
            protected void run(TestCase test) {
                boolean isOwn = test.getClass().getName().startsWith(testClass.getName());
                if (!isOwn || !(methods.isEmpty() || methods.contains(test.getName()))) return;
                failure = null;
                super.run(test);
                report.finished(test.getClass().getName(), test.getName(), "", failure);
            }

            @Override
            public void addError(Test test, Throwable error) {
                if (test instanceof TestCase) failure = error;
                else report.aborted(error);
            }

            @Override
            public void addFailure(Test test, AssertionFailedError error) {
                addError(test, error);
            }
        });
    }

    /** A `suite` method may wrap the tests in set-up that they need. */
    private static Test suiteOf(Class<?> testClass) throws Exception {
        try {
            return (Test) testClass.getDeclaredMethod("suite").invoke(null);
        } catch (NoSuchMethodException none) {
            return new TestSuite(testClass.asSubclass(TestCase.class));
        }
    }
}
