package io.datatransform.core.steps.network;

import io.datatransform.core.net.CommunityId;
import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import java.util.List;

public final class CommunityIdStep {
    private static final Option<Field> SOURCE_PORT =
            FlowFields.input("source_port", "source.port", "The path of the source's port.");
    private static final Option<Field> DESTINATION_PORT =
            FlowFields.input("destination_port", "destination.port", "The path of the destination's port.");
    private static final Option<Field> IANA_NUMBER =
            FlowFields.input("iana_number", "network.iana_number", "The path of the protocol's number.");
    private static final Option<Field> TRANSPORT = FlowFields.input(
            "transport",
            "network.transport",
            "The path of the protocol's name, such as `tcp`. It is read if there is no number.");
    private static final Option<Field> ICMP_TYPE =
            FlowFields.input("icmp_type", "icmp.type", "The path of the ICMP type.");
    private static final Option<Field> ICMP_CODE =
            FlowFields.input("icmp_code", "icmp.code", "The path of the ICMP code.");
    private static final Option<Field> TARGET_FIELD = FlowFields.target("network.community_id");
    private static final Option<Integer> SEED = Option.preset(
            "seed", "0", Readers.parsed(CommunityIdStep::seed), "From 0 to 65535. Another seed gives other IDs.");

    public static final StepType TYPE = new StepType(
                    "community_id",
                    "Calculates the Community ID of a network flow, which is the same in both directions. An absent port,"
                            + " ICMP type or ICMP code counts as 0.",
                    List.of(
                            FlowFields.SOURCE_IP,
                            SOURCE_PORT,
                            FlowFields.DESTINATION_IP,
                            DESTINATION_PORT,
                            IANA_NUMBER,
                            TRANSPORT,
                            ICMP_TYPE,
                            ICMP_CODE,
                            TARGET_FIELD,
                            SEED,
                            FlowFields.IGNORE_MISSING),
                    CommunityIdStep::build)
            .example(
                    "{transport: proto, target_field: id}",
                    "{'source':{'ip':'128.232.110.120','port':34855},'destination':{'ip':'66.35.250.204','port':80},'proto':'TCP'}",
                    "{'source':{'ip':'128.232.110.120','port':34855},'destination':{'ip':'66.35.250.204','port':80},'proto':'TCP',"
                            + "'id':'1:LQU9qZlK+B5F3KDmev6m5PMibrg='}")
            .failingExample("{ignore_missing: false}", "{'source':{'ip':'192.0.2.1'}}", "The field is absent.");

    private CommunityIdStep() {}

    private static int seed(String text) {
        if (!text.matches("[0-9]{1,5}") || Integer.parseInt(text) > CommunityId.MAX_SEED) {
            throw new ConfigException("Found " + Excerpts.quoted(text) + " where a number from 0 to 65535 should be.");
        }
        return Integer.parseInt(text);
    }

    private static Step build(Options options) {
        boolean ignoreMissing = options.get(FlowFields.IGNORE_MISSING);
        return Step.of(document -> {
            Value source = FlowFields.addressOf(options.get(FlowFields.SOURCE_IP), document, ignoreMissing);
            Value destination = FlowFields.addressOf(options.get(FlowFields.DESTINATION_IP), document, ignoreMissing);
            Value protocol = FlowFields.valueOf(options.get(IANA_NUMBER), document, true);
            if (protocol == null) {
                protocol = FlowFields.valueOf(options.get(TRANSPORT), document, ignoreMissing);
            }
            if (source == null || destination == null || protocol == null) {
                return document;
            }
            boolean portsMayLack = ignoreMissing || !CommunityId.needsPorts(protocol);
            String id = CommunityId.of(
                    source,
                    destination,
                    protocol,
                    null,
                    FlowFields.valueOf(options.get(SOURCE_PORT), document, portsMayLack),
                    FlowFields.valueOf(options.get(DESTINATION_PORT), document, portsMayLack),
                    FlowFields.valueOf(options.get(ICMP_TYPE), document, true),
                    FlowFields.valueOf(options.get(ICMP_CODE), document, true),
                    options.get(SEED));
            return options.get(TARGET_FIELD).set(document, JsonString.of(id));
        });
    }
}
