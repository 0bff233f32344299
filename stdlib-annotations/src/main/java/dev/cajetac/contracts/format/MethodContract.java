package dev.cajetac.contracts.format;

import dev.cajetac.contracts.model.Effects;

/** One method of a {@link ClassContract}. */
public record MethodContract(Signature signature, Effects effects) {}
