/** Gathers the results of tests into distinct faults and gaps, and writes them as text and XML. */
package dev.cajetac.cli.results;
