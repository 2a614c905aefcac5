package firstfail;

import java.util.Set;

/** Runs a class with one test framework. */
public interface Adapter {
    /** `methods` holds the names of the test methods to run, and is empty for all of them. */
    void run(Class<?> testClass, Set<String> methods, Report report) throws Exception;
}
