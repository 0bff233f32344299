package dev.cajetac.lint.fix;

import dev.cajetac.frontend.bind.MethodCode;
import dev.cajetac.frontend.diag.Diagnostic.Edit;
import dev.cajetac.frontend.diag.Diagnostic.Fix;
import dev.cajetac.frontend.ir.Instruction;
import dev.cajetac.frontend.ir.Local;
import dev.cajetac.frontend.model.Type;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.frontend.syntax.Expression;
import dev.cajetac.frontend.syntax.Node;
import dev.cajetac.frontend.syntax.Nodes;
import dev.cajetac.frontend.syntax.Statement;
import dev.cajetac.frontend.syntax.Variable;
import dev.cajetac.lint.safety.Safety;
import dev.cajetac.lint.story.Fault;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fix that gives an unnamed receiver a variable, as in {@code make().with(x)}. */
final class Temporaries {
  private final FluentCalls fluent;
  private final Safety safety;
  private final FreshNames names;

  /**
   * A temporary in its statement.
   *
   * @param root the expression that makes it
   * @param chain the root with the fluent calls on it, whose value is still the temporary
   * @param parent the node around the chain
   * @param around the node around the statement
   */
  private record Site(
      MethodCode code,
      Local temporary,
      Type.Named type,
      Expression root,
      Expression chain,
      Node parent,
      Statement statement,
      Node around) {

    boolean isWholeValue() {
      return parent.span().equals(statement.span()) && !root.span().equals(chain.span());
    }
  }

  Temporaries(FluentCalls fluent, Safety safety, FreshNames names) {
    this.fluent = fluent;
    this.safety = safety;
    this.names = names;
  }

  @Nullable Fix bind(MethodCode code, Fault.Dangling fault) {
    Site site = locate(code, fault);
    List<Edit> edits = site == null ? List.of() : rewrite(site);
    if (site == null || edits.isEmpty()) {
      return null;
    }
    return new Fix("give the temporary a variable that owns it", edits, isSafe(site));
  }

  private boolean isSafe(Site site) {
    Span root = site.root().span();
    Span statement = site.statement().span();
    Local temporary = site.temporary();
    if (isPart(site)) {
      return safety.mayName(temporary, root, root, statement, null);
    }
    Expression chain = site.chain().unparenthesized();
    Instruction.Call last = site.code().resolution().callOf(chain);
    boolean staysTogether =
        site.isWholeValue()
            && (isResult(site)
                || (site.statement() instanceof Statement.Declaration declaration
                    && canOwn(declaration.variables().getFirst(), site)));
    return last != null
        && !root.equals(chain.span())
        && returnsRoot(site)
        && safety.mayName(
            temporary, chain.span(), staysTogether ? root : chain.span(), statement, last);
  }

  /** A contract may have said so, but it cannot rule out null. */
  private boolean returnsRoot(Site site) {
    Expression link = site.chain().unparenthesized();
    while (link instanceof Expression.Call call && !link.span().equals(site.root().span())) {
      Instruction.Call made = site.code().resolution().callOf(call);
      Expression receiver = call.receiver();
      if (made == null || receiver == null || !safety.returnsReceiver(made.callee())) {
        return false;
      }
      link = receiver.unparenthesized();
    }
    return true;
  }

  private static boolean isResult(Site site) {
    return site.statement() instanceof Statement.Return
        || site.around() instanceof Expression.Lambda;
  }

  /** Whether the statement takes only a part of the temporary, and not the whole. */
  private static boolean isPart(Site site) {
    return site.parent() instanceof Expression.FieldAccess
        || site.parent() instanceof Expression.Index
        || (site.parent() instanceof Expression.Call call && isReceiver(site.chain(), call));
  }

  private @Nullable Site locate(MethodCode code, Fault.Dangling fault) {
    Span made = fault.made();
    if (made == null || !fault.death().span().contains(made)) {
      return null;
    }
    List<Node> path = code.pathTo(made);
    int at = path.size() - 1;
    Local temporary = code.localAt(made);
    if (at < 2
        || !(path.get(at) instanceof Expression root)
        || Lifetimes.isOnStack(root)
        || temporary == null
        || !(temporary.type() instanceof Type.Named type)
        || type.isString()) {
      return null;
    }
    while (path.get(at - 1) instanceof Expression.Parenthesized
        || (path.get(at - 1) instanceof Expression.Call call
            && isReceiver(path.get(at), call)
            && fluent.isFluent(call, code))) {
      at--;
    }
    int top = at;
    while (path.get(top) instanceof Expression) {
      if (!runsFirst(path.get(top), path.get(--top))) {
        return null;
      }
    }
    Expression chain = (Expression) path.get(at);
    return new Site(
        code,
        temporary,
        type,
        root,
        chain,
        path.get(at - 1),
        (Statement) path.get(top),
        path.get(top - 1));
  }

  private static boolean isReceiver(Node node, Expression.Call call) {
    Expression receiver = call.receiver();
    return receiver != null && receiver.span().equals(node.span());
  }

  /** Whether a part is always evaluated, once, and before anything that could notice. */
  private static boolean runsFirst(Node part, Node whole) {
    if (!(whole instanceof Expression.Call
        || whole instanceof Expression.NewObject
        || whole instanceof Expression.FieldAccess
        || whole instanceof Expression.Index
        || whole instanceof Expression.Assign
        || whole instanceof Expression.Parenthesized
        || whole instanceof Expression.Cast
        || whole instanceof Statement.Return
        || whole instanceof Statement.Throw
        || whole instanceof Statement.Evaluate
        || (whole instanceof Statement.Declaration d && d.variables().size() == 1))) {
      return false;
    }
    for (Node sibling : Nodes.children(whole)) {
      if (sibling.span().start() < part.span().start() && !isInert(sibling)) {
        return false;
      }
    }
    return true;
  }

  /** Whether evaluating it has no effect: it is made of names and literals. */
  static boolean isInert(Node node) {
    for (Node part : Nodes.all(node)) {
      if (!(part instanceof Expression.FieldAccess
          || part instanceof Expression.Index
          || (Nodes.children(part).isEmpty()
              && !(part instanceof Expression.Call || part instanceof Expression.NewObject)))) {
        return false;
      }
    }
    return true;
  }

  private List<Edit> rewrite(Site site) {
    String type = TypeNames.spell(site.type(), site.code().unit());
    if (type == null) {
      return List.of();
    }
    boolean inBlock = site.around() instanceof Statement.Block;
    if (isResult(site)) {
      return site.isWholeValue() ? braced(site, returnIt(site, type), inBlock) : List.of();
    }
    if (site.statement() instanceof Statement.Declaration declaration) {
      if (!inBlock) {
        return List.of();
      }
      Variable variable = declaration.variables().getFirst();
      if (site.isWholeValue() && canOwn(variable, site)) {
        return declareIt(site, variable);
      }
    }
    return site.around() instanceof Statement
        ? braced(site, hoist(site, type), inBlock)
        : List.of();
  }

  private static boolean canOwn(Variable variable, Site site) {
    Local local = site.code().resolution().localOf(variable.name());
    return local != null
        && local.type().equals(site.type())
        && site.chain().span().start() == site.root().span().start()
        && !FreshNames.mentions(site.chain().span(), variable.name().text());
  }

  /** {@code T v #= make(); v.with(x);} */
  private static List<Edit> declareIt(Site site, Variable variable) {
    List<Edit> edits = new ArrayList<>();
    Variable.Initializer initializer = variable.initializer();
    if (initializer != null && !initializer.transfers()) {
      edits.add(Edits.replace(initializer.operator(), "#="));
    }
    edits.add(split(site, variable.name().text()));
    return edits;
  }

  /** {@code T v #= make(); v.with(x); return #v;} */
  private List<Edit> returnIt(Site site, String type) {
    Span statement = site.statement().span();
    if (site.chain().span().start() != site.root().span().start()
        && !site.chain().span().text().startsWith("(" + site.root().span().text() + ")")) {
      return List.of();
    }
    String name = freshName(site);
    String handOn = "return #" + name + ";";
    String end = site.statement() instanceof Statement.Return ? " " : "; ";
    return List.of(
        Edits.replace(
            statement.file(),
            statement.start(),
            site.chain().span().start(),
            type + " " + name + " #= "),
        split(site, name),
        site.around() instanceof Statement.Block
            ? Edits.statementAfter(statement, handOn)
            : Edits.after(statement, end + handOn));
  }

  /** Ends the statement after the root, and goes on with the chain from the variable. */
  private static Edit split(Site site, String name) {
    Span root = site.root().span();
    String text = root.file().text();
    int start = root.end() + (site.chain().span().start() < root.start() ? 1 : 0);
    int end = start;
    while (Character.isWhitespace(text.charAt(end))) {
      end++;
    }
    return Edits.replace(root.file(), start, end, ";" + separator(site) + name);
  }

  /** Makes the temporary before the statement. That gets its title if it takes the whole of it. */
  private List<Edit> hoist(Site site, String type) {
    String name = freshName(site);
    Span root = site.root().span();
    Span chain = site.chain().span();
    String made = type + " " + name + " #= " + root.text() + ";" + separator(site);
    if (isPart(site)) {
      return List.of(Edits.before(site.statement().span(), made), Edits.replace(root, name));
    }
    if (chain.start() != root.start() || chain.end() == root.end()) {
      return List.of();
    }
    String calls = name + chain.text().substring(root.end() - root.start()).stripLeading() + ";";
    List<Edit> edits = new ArrayList<>();
    edits.add(Edits.before(site.statement().span(), made + calls + separator(site)));
    Span operator = operatorBefore(site);
    if (operator != null) {
      edits.add(Edits.replace(operator, "#="));
    }
    edits.add(Edits.replace(chain, operator != null ? name : "#" + name));
    return edits;
  }

  private static @Nullable Span operatorBefore(Site site) {
    if (site.parent() instanceof Statement.Declaration declaration) {
      Variable.Initializer initializer = declaration.variables().getFirst().initializer();
      return initializer == null ? null : initializer.operator();
    }
    return site.parent() instanceof Expression.Assign assign ? assign.operator() : null;
  }

  private static List<Edit> braced(Site site, List<Edit> edits, boolean inBlock) {
    if (inBlock || edits.isEmpty()) {
      return edits;
    }
    Span statement = site.statement().span();
    List<Edit> all = new ArrayList<>(edits);
    Edit first = all.removeFirst();
    all.addFirst(Edits.replace(first.span(), "{ " + first.replacement()));
    if (all.getLast().span().end() == statement.end()) {
      Edit last = all.removeLast();
      all.add(Edits.replace(last.span(), last.replacement() + " }"));
    } else {
      all.add(Edits.after(statement, " }"));
    }
    return all;
  }

  private static String separator(Site site) {
    return site.around() instanceof Statement.Block
        ? Edits.separator(site.statement().span())
        : " ";
  }

  private String freshName(Site site) {
    Span statement = site.statement().span();
    int end =
        site.around() instanceof Statement.Block ? site.around().span().end() : statement.end();
    return names.forType(
        site.type().symbol().simpleName(),
        site.code().method().extent(),
        new Span(statement.file(), statement.start(), end));
  }
}
