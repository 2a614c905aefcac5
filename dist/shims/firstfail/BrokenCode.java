package firstfail;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;

/** Cuts a production method short where it stops compiling. A test that gets that far ends with the error. */
final class BrokenCode {
    private final CompilationUnitTree file;
    private final SourcePositions positions;
    private final List<MethodTree> methods = new ArrayList<>();
    private final List<IdentifierTree> names = new ArrayList<>();

    private BrokenCode(JavacTask task) throws IOException {
        file = task.parse().iterator().next();
        positions = Trees.instance(task).getSourcePositions();
        new TreeScanner<Void, Void>() {
            @Override
            public Void visitMethod(MethodTree method, Void nothing) {
                if (method.getBody() != null) methods.add(method);
                return super.visitMethod(method, nothing);
            }

            @Override
            public Void visitIdentifier(IdentifierTree name, Void nothing) {
                names.add(name);
                return null;
            }
        }.scan(file.getTypeDecls(), null);
    }

    /** False when the error lies in a declaration or the syntax, where no cut can contain it. */
    static boolean cutOut(Javac.CompileError error, JavaCompiler compiler, List<String> options) throws IOException {
        Source source = error.source;
        if (source == null || source.role == Source.Role.TEST) return false;
        DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
        BrokenCode code = new BrokenCode(
                (JavacTask) compiler.getTask(null, null, problems, options, null, Collections.singletonList(source)));
        for (Diagnostic<?> problem : problems.getDiagnostics()) {
            if (problem.getKind() == Diagnostic.Kind.ERROR) return false;
        }
        String text = code.textWithout(error, source.getCharContent(true));
        if (text != null) source.replaceText(text);
        return text != null;
    }

    private String textWithout(Javac.CompileError error, String original) throws IOException {
        StringBuilder text = new StringBuilder(original);
        List<Long> faults = Collections.singletonList(error.position);
        ImportTree broken = holderOf(error.position, file.getImports());
        // Without its import, a name could mean another class, so every use of it goes too.
        if (broken != null) faults = usesOf(broken);
        // From the last closing brace to the first, so that one cut does not move the next.
        TreeMap<Integer, Integer> startByEnd = new TreeMap<>(Collections.<Integer>reverseOrder());
        for (long fault : faults) {
            MethodTree method = holderOf(fault, methods);
            StatementTree statement = method == null ? null : holderOf(fault, method.getBody().getStatements());
            if (statement == null) return null;
            startByEnd.merge(endOf(method) - 1, startOf(statement), Math::min);
        }
        String stop = "throw firstfail.Report.reachedBrokenCode(" + literalOf(error.getMessage()) + ", "
                + literalOf(error.source.file.getPath()) + ", " + error.line + ");";
        startByEnd.forEach((end, start) -> replaceKeepingLines(text, start, end, stop));
        if (broken != null) replaceKeepingLines(text, startOf(broken), endOf(broken), "");
        return text.toString();
    }

    private List<Long> usesOf(ImportTree imported) {
        Tree path = imported.getQualifiedIdentifier();
        List<Long> uses = new ArrayList<>();
        for (IdentifierTree name : names) {
            if (name.getName().equals(((MemberSelectTree) path).getIdentifier())) uses.add((long) startOf(name));
        }
        return uses;
    }

    /** The first that holds the position, which for nested methods is the outermost. */
    private <T extends Tree> T holderOf(long position, List<? extends T> trees) {
        for (T tree : trees) {
            if (startOf(tree) <= position && position < endOf(tree)) return tree;
        }
        return null;
    }

    private int startOf(Tree tree) {
        return (int) positions.getStartPosition(file, tree);
    }

    private int endOf(Tree tree) {
        return (int) positions.getEndPosition(file, tree);
    }

    private static void replaceKeepingLines(StringBuilder text, int start, int end, String replacement) {
        text.replace(start, end, replacement + text.substring(start, end).replaceAll("[^\r\n]", ""));
    }

    private static String literalOf(String text) throws IOException {
        return '"' + URLEncoder.encode(text, "UTF-8") + '"';
    }
}
