/** Writes random ownership programs over a small library of everyday classes. */
package dev.cajetac.proof.generate;
