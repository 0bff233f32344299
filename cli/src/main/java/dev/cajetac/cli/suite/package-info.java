/** Finds a project's tests and all that they need, and writes the code that calls them. */
package dev.cajetac.cli.suite;
