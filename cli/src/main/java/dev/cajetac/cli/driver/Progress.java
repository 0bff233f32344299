package dev.cajetac.cli.driver;

/** Hears how far a run has got, from any thread. */
public interface Progress {
  Progress SILENT = (activity, done, total) -> {};

  /** Reports a step of an activity such as "parsing"; the total is 0 if it is not known. */
  void update(String activity, int done, int total);
}
