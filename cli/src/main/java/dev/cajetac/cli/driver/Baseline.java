package dev.cajetac.cli.driver;

import dev.cajetac.cli.edit.AtomicFiles;
import dev.cajetac.cli.edit.Turn;
import dev.cajetac.cli.input.Failure;
import dev.cajetac.cli.input.Places;
import dev.cajetac.cli.settings.VersionedYaml;
import dev.cajetac.contracts.yaml.YamlFile;
import dev.cajetac.contracts.yaml.YamlFile.Entry;
import dev.cajetac.frontend.diag.Diagnostic;
import dev.cajetac.frontend.project.FileNames;
import dev.cajetac.frontend.source.SourceFile;
import dev.cajetac.frontend.source.Span;
import dev.cajetac.lint.rules.Rule;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.nodes.ScalarNode;

/** The findings that a project has accepted for now. Each entry hides one finding. */
final class Baseline {
  static final String DEFAULT_NAME = "cajetac-baseline.yaml";
  private static final String FINDINGS = "findings";

  private final Path path;

  /** Fingerprints by file, as a path from the baseline's directory, and by rule. */
  private final Map<String, Map<String, List<String>>> entries = new TreeMap<>();

  /** The files whose entries this run has replaced. */
  private final Set<String> renewed = new HashSet<>();

  Baseline(Path path) {
    this.path = path;
  }

  /** Adds the entries of the file. Its faults go to {@code errors}. */
  void read(List<Diagnostic> errors) {
    VersionedYaml top = VersionedYaml.read(path, "baseline", List.of(FINDINGS), errors);
    YamlFile yaml = top.yaml();
    Entry findings = top.keys().get(FINDINGS);
    if (findings == null) {
      return;
    }
    for (Entry file : yaml.mapping(findings.value(), "files with their rules").values()) {
      for (Entry rule : yaml.mapping(file.value(), "rules with their findings").values()) {
        for (ScalarNode fingerprint : yaml.texts(rule.value(), "a checksum and a line")) {
          listFor(file.key().getValue(), rule.key().getValue()).add(fingerprint.getValue());
        }
      }
    }
  }

  /** The diagnostics that no entry hides. The entries that hide one are used up. */
  List<Diagnostic> withoutKnown(List<Diagnostic> diagnostics) {
    // Exact matches go first, so that of two identical lines the new one is reported.
    return unmatched(unmatched(diagnostics, true), false);
  }

  private List<Diagnostic> unmatched(List<Diagnostic> diagnostics, boolean exactly) {
    List<Diagnostic> left = new ArrayList<>();
    for (Diagnostic diagnostic : diagnostics) {
      Span span = diagnostic.span();
      if (span == null
          || !Findings.isFinding(diagnostic)
          || !take(span, diagnostic.code(), exactly)) {
        left.add(diagnostic);
      }
    }
    return left;
  }

  private boolean take(Span span, String rule, boolean exactly) {
    List<String> known =
        entries.getOrDefault(keyOf(span.file()), Map.of()).getOrDefault(rule, List.of());
    String wanted = Fingerprint.of(span);
    for (int i = 0; i < known.size(); i++) {
      if (exactly
          ? known.get(i).equals(wanted)
          : Fingerprint.line(known.get(i)).equals(Fingerprint.line(wanted))) {
        known.remove(i);
        return true;
      }
    }
    return false;
  }

  /** How many entries are left for these files, apart from those of silenced rules. */
  int unused(List<SourceFile> files, Set<Rule> silenced) {
    int unused = 0;
    for (SourceFile file : files) {
      for (Map.Entry<String, List<String>> rule :
          entries.getOrDefault(keyOf(file), Map.of()).entrySet()) {
        unused += silenced.contains(Rule.withId(rule.getKey())) ? 0 : rule.getValue().size();
      }
    }
    return unused;
  }

  /**
   * Replaces the entries of the linted files by their findings, and returns the other diagnostics.
   */
  List<Diagnostic> record(List<SourceFile> files, List<Diagnostic> diagnostics) {
    for (SourceFile file : files) {
      entries.remove(keyOf(file));
      renewed.add(keyOf(file));
    }
    List<Diagnostic> others = new ArrayList<>();
    for (Diagnostic diagnostic : diagnostics) {
      Span span = diagnostic.span();
      if (span != null && Findings.isFinding(diagnostic)) {
        listFor(keyOf(span.file()), diagnostic.code()).add(Fingerprint.of(span));
      } else {
        others.add(diagnostic);
      }
    }
    return others;
  }

  /** Writes the renewed entries into the file as it is by now, since other runs may share it. */
  void write() {
    Turn.take(path, this::merge);
  }

  private void merge() {
    Baseline latest = new Baseline(path);
    List<Diagnostic> errors = new ArrayList<>();
    if (Files.exists(path)) {
      latest.read(errors);
    }
    if (!errors.isEmpty()) {
      throw new Failure(FileNames.of(path) + " was not written: " + errors.getFirst().message());
    }
    entries.keySet().retainAll(renewed);
    latest.entries.keySet().removeAll(renewed);
    entries.putAll(latest.entries);
    save();
  }

  /** Writes the file, without the entries of source files that are gone. */
  private void save() {
    entries.keySet().removeIf(file -> Files.notExists(Places.directoryOf(path).resolve(file)));
    Map<String, Object> top = new LinkedHashMap<>();
    top.put(VersionedYaml.VERSION_KEY, VersionedYaml.VERSION);
    top.put(FINDINGS, entries);
    DumperOptions style = new DumperOptions();
    style.setDefaultFlowStyle(DumperOptions.FlowStyle.BLOCK);
    style.setSplitLines(false);
    style.setNonPrintableStyle(DumperOptions.NonPrintableStyle.ESCAPE);
    AtomicFiles.write(
        path,
        "# Findings that cajetac hides. Renew with --write-baseline.\n"
            + new Yaml(style).dump(top));
  }

  private List<String> listFor(String file, String rule) {
    return entries
        .computeIfAbsent(file, unused -> new TreeMap<>())
        .computeIfAbsent(rule, unused -> new ArrayList<>());
  }

  private String keyOf(SourceFile file) {
    return Places.directoryOf(path).relativize(Places.of(file)).toString();
  }
}
