package io.datatransform.nifi.support;

import io.datatransform.core.report.Finding;
import org.apache.nifi.components.ConfigVerificationResult;

/** Puts findings into the shape of NiFi's Verify dialog. */
public final class Verification {
    /** NiFi's dialog keeps no line breaks. */
    private static final String BETWEEN_ITEMS = " • ";

    private Verification() {}

    public static ConfigVerificationResult of(Finding finding) {
        return new ConfigVerificationResult.Builder()
                .verificationStepName(finding.subject())
                // A browser shows a run of plain spaces as one, which would hide what trim or gsub has done.
                .explanation(String.join(BETWEEN_ITEMS, finding.items()).replaceAll(" (?= )", "\u00A0"))
                .outcome(
                        switch (finding.outcome()) {
                            case PASSED -> ConfigVerificationResult.Outcome.SUCCESSFUL;
                            case SKIPPED -> ConfigVerificationResult.Outcome.SKIPPED;
                            case FAILED -> ConfigVerificationResult.Outcome.FAILED;
                        })
                .build();
    }
}
