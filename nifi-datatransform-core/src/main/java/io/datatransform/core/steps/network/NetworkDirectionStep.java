package io.datatransform.core.steps.network;

import io.datatransform.core.net.IpAddresses;
import io.datatransform.core.net.Networks;
import io.datatransform.core.pipeline.api.BuildContext;
import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.pipeline.api.Template;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import io.datatransform.core.record.Values;
import java.net.InetAddress;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

public final class NetworkDirectionStep {
    private static final Option<Function<Document, List<Predicate<InetAddress>>>> INTERNAL_NETWORKS = Option.optional(
            "internal_networks",
            NetworkDirectionStep::networks,
            "A list of ranges such as `10.0.0.0/8`, or of these names: `private`, `public`, `loopback`, `unicast`,"
                    + " `global_unicast`, `link_local_unicast`, `multicast`, `link_local_multicast`,"
                    + " `interface_local_multicast`, `unspecified`. Each may be a template.");
    private static final Option<Field> INTERNAL_NETWORKS_FIELD =
            Option.optional("internal_networks_field", FlowFields::one, "The path of such a list in the record.");
    private static final Option<Field> TARGET_FIELD = FlowFields.target("network.direction");

    public static final StepType TYPE = new StepType(
                    "network_direction",
                    "Finds whether a network flow is `inbound`, `outbound`, `internal` or `external`.",
                    List.of(
                            FlowFields.SOURCE_IP,
                            FlowFields.DESTINATION_IP,
                            INTERNAL_NETWORKS,
                            INTERNAL_NETWORKS_FIELD,
                            TARGET_FIELD,
                            FlowFields.IGNORE_MISSING),
                    NetworkDirectionStep::build)
            .example(
                    "{source_ip: from, destination_ip: to, internal_networks: [private]}",
                    "{'from':'203.0.113.7','to':'10.1.2.3'}",
                    "{'from':'203.0.113.7','to':'10.1.2.3','network':{'direction':'inbound'}}")
            .failingExample(
                    "{source_ip: from, destination_ip: to, internal_networks: [10.0.0.0/8]}",
                    "{'from':'gateway','to':'10.1.2.3'}",
                    "The value 'gateway' is not an IP address.");

    private NetworkDirectionStep() {}

    private static Function<Document, List<Predicate<InetAddress>>> networks(Value written, BuildContext context) {
        Template template = Template.of(written, context);
        if (template.constant() == null) {
            return document -> inRecord(template.valueFor(document));
        }
        List<Predicate<InetAddress>> fixed = Readers.list(written, context).stream()
                .map(each -> Networks.parse(Readers.scalar(each), ConfigException::new))
                .toList();
        return document -> fixed;
    }

    private static List<Predicate<InetAddress>> inRecord(Value networks) {
        return Values.asList(networks).stream()
                .map(each -> Networks.parse(each.text(), problem -> new DataException(ErrorKind.BAD_VALUE, problem)))
                .toList();
    }

    private static Step build(Options options) {
        options.requireOneOf(INTERNAL_NETWORKS, INTERNAL_NETWORKS_FIELD);
        Field listed = options.find(INTERNAL_NETWORKS_FIELD);
        boolean ignoreMissing = options.get(FlowFields.IGNORE_MISSING);
        return Step.of(document -> {
            Value list = listed == null ? null : FlowFields.valueOf(listed, document, ignoreMissing);
            Value source = FlowFields.addressOf(options.get(FlowFields.SOURCE_IP), document, ignoreMissing);
            Value destination = FlowFields.addressOf(options.get(FlowFields.DESTINATION_IP), document, ignoreMissing);
            if (source == null || destination == null || (listed != null && list == null)) {
                return document;
            }
            List<Predicate<InetAddress>> internal =
                    list == null ? options.get(INTERNAL_NETWORKS).apply(document) : inRecord(list);
            String direction = direction(isIn(internal, source), isIn(internal, destination));
            return options.get(TARGET_FIELD).set(document, JsonString.of(direction));
        });
    }

    private static boolean isIn(List<Predicate<InetAddress>> networks, Value ip) {
        InetAddress address = IpAddresses.parse(ip.text());
        return networks.stream().anyMatch(network -> network.test(address));
    }

    private static String direction(boolean fromInside, boolean toInside) {
        if (fromInside) {
            return toInside ? "internal" : "outbound";
        }
        return toInside ? "inbound" : "external";
    }
}
