package dev.cajetac.cli.results;

import dev.cajetac.cli.runner.Incident;
import dev.cajetac.cli.runner.Result;
import dev.cajetac.cli.runner.Verdict;
import dev.cajetac.frontend.source.Span;
import java.io.StringWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;

/** The results in the XML form that CI services read, with one suite for each class. */
public final class JUnitXml {
  private static final String FAILURE = "failure";
  private static final String ERROR = "error";
  private static final String SKIPPED = "skipped";

  private final XMLStreamWriter xml;

  private JUnitXml(XMLStreamWriter xml) {
    this.xml = xml;
  }

  public static String of(List<Result> results) {
    StringWriter text = new StringWriter();
    try {
      new JUnitXml(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text)).write(results);
    } catch (XMLStreamException impossible) {
      throw new IllegalStateException(impossible);
    }
    return text + "\n";
  }

  private void write(List<Result> results) throws XMLStreamException {
    Map<String, List<Result>> byClass = new LinkedHashMap<>();
    for (Result result : results) {
      byClass.computeIfAbsent(result.test().className(), name -> new ArrayList<>()).add(result);
    }
    xml.writeStartDocument("UTF-8", "1.0");
    startGroup("testsuites", "cajetac test", results, 0);
    for (Map.Entry<String, List<Result>> suite : byClass.entrySet()) {
      startGroup("testsuite", suite.getKey(), suite.getValue(), 1);
      for (Result result : suite.getValue()) {
        test(result);
      }
      end(1);
    }
    end(0);
    xml.close();
  }

  private void startGroup(String element, String name, List<Result> results, int depth)
      throws XMLStreamException {
    start(element, depth);
    attribute("name", name);
    attribute("tests", results.size());
    attribute("failures", count(results, FAILURE));
    attribute("errors", count(results, ERROR));
    attribute("skipped", count(results, SKIPPED));
    attribute(
        "time",
        Shown.seconds(results.stream().map(Result::time).reduce(Duration.ZERO, Duration::plus)));
  }

  private static long count(List<Result> results, String element) {
    return results.stream().filter(result -> element.equals(elementOf(result.verdict()))).count();
  }

  private static @Nullable String elementOf(Verdict verdict) {
    return switch (verdict) {
      case PASSED -> null;
      case FAILED, REPORT -> FAILURE;
      case TIMED_OUT, UNSUPPORTED -> ERROR;
      case SKIPPED -> SKIPPED;
    };
  }

  private void test(Result result) throws XMLStreamException {
    Span place = result.test().method().span();
    start("testcase", 2);
    attribute("name", result.test().method().name());
    attribute("classname", result.test().className());
    attribute("file", place.file().name());
    attribute("line", place.line());
    attribute("time", Shown.seconds(result.time()));
    String element = elementOf(result.verdict());
    if (element == null) {
      xml.writeEndElement();
      return;
    }
    start(element, 3);
    attribute("message", result.reason());
    if (!element.equals(SKIPPED)) {
      attribute("type", result.verdict().words());
    }
    for (Incident incident : result.incidents()) {
      xml.writeCharacters(Shown.lines(incident.text(), ""));
    }
    xml.writeEndElement();
    if (!result.output().isEmpty()) {
      start("system-out", 3);
      xml.writeCharacters(Shown.lines(result.output(), ""));
      xml.writeEndElement();
    }
    end(2);
  }

  private void attribute(String name, Object value) throws XMLStreamException {
    xml.writeAttribute(name, Shown.line(value.toString()));
  }

  private void start(String element, int depth) throws XMLStreamException {
    xml.writeCharacters("\n" + "  ".repeat(depth));
    xml.writeStartElement(element);
  }

  private void end(int depth) throws XMLStreamException {
    xml.writeCharacters("\n" + "  ".repeat(depth));
    xml.writeEndElement();
  }
}
