package dev.cajetac.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** A project on disk, for tests of {@code cajetac test}. */
record TestProject(Path root) {
  static TestProject in(Path parent, String name, String settings) throws IOException {
    TestProject project = new TestProject(parent.resolve(name));
    return project.with(
        "cajeta.json",
        "{\"details\": {\"name\": \"" + name + "\", \"version\": \"1.0\"}" + settings + "}");
  }

  TestProject with(String name, String text) throws IOException {
    Sources.write(root, name, text);
    return this;
  }

  TestProject withTests(String text) throws IOException {
    return with("src/test/cajeta/Tests.cajeta", text);
  }

  Run test(Object... options) {
    List<Object> arguments = new ArrayList<>(List.of("test", root, "--junit=" + junit()));
    arguments.addAll(List.of(options));
    return Run.of(arguments.toArray());
  }

  List<String> list(Object... options) {
    List<Object> arguments = new ArrayList<>(List.of(options));
    arguments.add("--list");
    return test(arguments.toArray()).out().lines().toList();
  }

  Path junit() {
    return root.resolve("build/reports/junit.xml");
  }

  /** Each test of the last run with its result, as the JUnit file has them. */
  Map<String, String> results() throws Exception {
    NodeList cases =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(junit().toFile())
            .getElementsByTagName("testcase");
    Map<String, String> results = new TreeMap<>();
    for (int at = 0; at < cases.getLength(); at++) {
      Element test = (Element) cases.item(at);
      Element outcome = (Element) test.getElementsByTagName("*").item(0);
      results.put(
          test.getAttribute("name"),
          outcome == null
              ? "passed"
              : outcome.hasAttribute("type") ? outcome.getAttribute("type") : outcome.getTagName());
    }
    return results;
  }
}
