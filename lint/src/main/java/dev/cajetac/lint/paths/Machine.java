package dev.cajetac.lint.paths;

/** All the state of one path. */
final class Machine {
  final Image image;
  final Budget budget;
  final Sightings seen;
  final PathCondition path;
  final Scheduler scheduler;
  final Heap heap = new Heap(this);
  final Strings strings = new Strings(this);
  final Operators operators = new Operators(this);
  final Executor executor = new Executor(this);
  final Calls calls = new Calls(this);
  final Natives natives = new Natives(this);
  final Tasks tasks = new Tasks(this);
  final Races races = new Races(this);

  Machine(Image image, Budget budget, Sightings seen, PathCondition path, Scheduler scheduler) {
    this.image = image;
    this.budget = budget;
    this.seen = seen;
    this.path = path;
    this.scheduler = scheduler;
  }
}
