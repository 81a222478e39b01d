package io.datatransform.core.steps.grok;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.datatransform.core.pipeline.TestPipeline;
import io.datatransform.core.record.JsonString;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EcsPatternsTest {
    /** Fails when a new version of the library brings a pattern whose fields have no ECS names yet. */
    @Test
    void noBuiltInPatternIsRefused() {
        assertThat(PatternSet.V1.names())
                .containsAll(PatternSet.DISABLED.names())
                .allSatisfy(name -> assertThat(PatternExpander.expand("%{" + name + "}", PatternSet.V1, Map.of()))
                        .isNotEmpty());
    }

    /** In a line, → is a tab. A field with nothing after = must be absent. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
            CISCOFW106023 ¦ Deny tcp src wan:2001:db8::1/4000 dst lan:files/22 by access-group "edge" [0x1, 0x0] ¦ source.ip="2001:db8::1";source.port=4000;destination.address="files";destination.ip=;cisco.asa.rule_name="edge"
            CISCOFW302013_302014_302015_302016 ¦ Teardown TCP connection 8 for wan:192.0.2.1/80(al) to lan:192.0.2.2/81 duration 0:00:09 bytes 5000000000 ¦ source.user.name="al";network.bytes=5000000000;cisco.asa.outcome="Teardown"
            NETSCREENSESSIONLOG ¦ Mar  7 04:02:16 fw n1: NetScreen device_id=n1 system-notification-00257(traffic): start_time="2024-03-07 04:02:10" duration=6 policy_id=2 service=icmp proto=1 src zone=A dst zone=B action=Deny sent=0 rcvd=7 src=192.0.2.1 dst=192.0.2.2 ¦ event.code="00257";destination.bytes=7;source.port=
            SHOREWALL ¦ Mar  7 04:02:16 fw kernel: Shorewall:wan2fw:DROP:IN=eth0 OUT= MAC=02:00:00:00:00:01:02:00:00:00:00:02:08:00 SRC=192.0.2.1 DST=192.0.2.2 LEN=60 TOS=0x00 PREC=0x00 TTL=50 ID=9 DF PROTO=TCP SPT=4000 DPT=22 WINDOW=512 RES=0x00 SYN URGP=0 ¦ shorewall.firewall.action="DROP";source.mac="02:00:00:00:00:02";observer.egress=;iptables.fragment_flags="DF";iptables.tcp.window=512
            RT_FLOW2 ¦ RT_FLOW_SESSION_CREATE: session created 192.0.2.1/4000->192.0.2.2/22 ssh 192.0.2.3/4001->192.0.2.2/22 out None 6 admin lan wan 77 x ¦ source.nat.port=4001;juniper.srx.src_nat_rule_name="out";juniper.srx.dst_nat_rule_name=;rule.name="admin"
            TOMCATLOG ¦ 07-Mar-2024 04:02:16.120 INFO [main] org.example.Shop.open Ready now ¦ java.log.origin.class.name="org.example.Shop";log.origin.function="open";log.level="INFO";message="Ready now"
            CLOUDFRONT_ACCESS_LOG ¦ 2024-03-07→04:02:16→AMS1-C1→90→192.0.2.1→GET→a.example→/x→000→-→curl→-→-→Error→id→b.example→https→40→0.5→-→TLSv1.3→AES→Error→HTTP/2.0→-→-→4000→0.25→Error→-→12→-→- ¦ aws.cloudfront.x_edge_location="AMS1-C1";http.response=;http.version="2.0";source.port=4000;aws.cloudfront.time_taken=0.5
            RAILS3 ¦ Started GET "/a" for 192.0.2.1 at 2024-03-07 04:02:16 +0100 Processing by Shop#show as HTML ¦ source.address="192.0.2.1";rails.controller.action="show";rails.request.format="HTML"
            BIND9 ¦ 07-Mar-2024 04:02:16.120 queries: info: client @0x1f 192.0.2.1#4000 (a.example): query: a.example IN MX +E(0) (192.0.2.2) ¦ client.port=4000;dns.question.name="a.example";dns.question.type="MX";bind.log.question.flags="+E(0)"
            BRO_CONN ¦ 1.5→C1→192.0.2.1→4000→192.0.2.2→22→tcp→-→0.5→1→2→SF→T→0→Sh→3→4→5→6→(empty) ¦ network.protocol=;source.packets=3;destination.bytes=6;zeek.connection.tunnel_parents=
            ZEEK_DNS ¦ 1.5→C1→192.0.2.1→4000→192.0.2.2→53→udp→7→0.25→a.example→1→C_INTERNET→15→MX→-→-→F→F→T→F→0→-→-→F ¦ dns.id=7;zeek.dns.rtt=0.25;dns.question.type="MX";dns.response_code=;zeek.dns.RD="T"
            EXIM ¦ 2024-03-07 04:02:16 1aaaaa-000001-Ab <= al@a.example H=a.example [192.0.2.1]:4000 P=esmtp X=TLS S=512 T="Hi there" for bo@b.example ¦ source.port=4000;exim.log.message.size=512;exim.log.message.subject="Hi there";exim.log.recipient.email="bo@b.example"
            NAGIOSLOGLINE ¦ [1709780536] SERVICE ALERT: web;disk;WARNING;SOFT;2;nearly full ¦ timestamp="1709780536";service.name="disk";nagios.log.attempt=2;message="nearly full"
            BACULA_LOGLINE ¦ 07-Mar 04:02 store.example JobId 5: Ready to append to end of Volume "v1" size=512 ¦ host.hostname="store.example";bacula.job.id="5";bacula.volume.size=512
            MCOLLECTIVE ¦ W, [2024-03-07T04:02:16.120 #41]  WARN ¦ process.pid=41;log.level="WARN"
            MONGO_SLOWQUERY ¦ query shop.orders query: { a: 1 } ntoreturn:0 ntoskip:1 nscanned:90 nreturned:12 reslen:7 340ms ¦ mongodb.profile.op="query";mongodb.collection="orders";mongodb.profile.nreturned=12;mongodb.profile.duration=340
            """)
    void fills(String pattern, String line, String fields) throws Exception {
        TestPipeline pipeline =
                TestPipeline.compile("- grok: {field: m, patterns: ['%{" + pattern + "}'], ecs_compatibility: v1}");
        JsonNode found = new ObjectMapper()
                .readTree(pipeline.run("{\"m\":" + JsonString.of(line.replace('→', '\t')) + "}")
                        .get(0));
        for (String field : fields.split(";")) {
            String[] parts = field.split("=", 2);
            assertThat(found.at("/" + parts[0].replace('.', '/')).toString())
                    .as(parts[0])
                    .isEqualTo(parts[1]);
        }
    }
}
