/**
 * A reference interpreter for the part of Cajeta that the generator writes. It shares no code with
 * the compiler, not even the parser, so that a mistake in one shows as a disagreement.
 */
package dev.cajetac.proof.model;
