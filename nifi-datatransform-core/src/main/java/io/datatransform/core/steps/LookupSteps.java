package io.datatransform.core.steps;

import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.steps.dates.DateIndexNameStep;
import io.datatransform.core.steps.fields.SortStep;
import io.datatransform.core.steps.fingerprint.FingerprintStep;
import io.datatransform.core.steps.geoip.GeoIpStep;
import io.datatransform.core.steps.network.CommunityIdStep;
import io.datatransform.core.steps.network.NetworkDirectionStep;
import io.datatransform.core.steps.network.RegisteredDomainStep;
import io.datatransform.core.steps.useragent.UserAgentStep;
import java.util.List;

/** A part of {@link StepTypes#ALL}. */
final class LookupSteps {
    static final List<StepType> ALL = List.of(
            CommunityIdStep.TYPE,
            DateIndexNameStep.TYPE,
            FingerprintStep.TYPE,
            GeoIpStep.TYPE,
            GeoIpStep.IP_LOCATION,
            NetworkDirectionStep.TYPE,
            RegisteredDomainStep.TYPE,
            SortStep.TYPE,
            UserAgentStep.TYPE);

    private LookupSteps() {}
}
