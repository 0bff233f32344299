/** Runs each test in a process of its own, and says how it ended. */
package dev.cajetac.cli.runner;
