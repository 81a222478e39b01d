package io.datatransform.core.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.datatransform.core.record.ConfigException;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.opensearch.common.network.InetAddresses;

class AddressesTest {
    @Test
    void readsAndWritesAddressesAsOpenSearchDoes() {
        Random random = new Random(1);
        for (int i = 0; i < 500; i++) {
            String text = random.ints(8, 0, 4)
                    .mapToObj(n -> List.of("0", "0", "a0", "FFFF").get(n))
                    .collect(Collectors.joining(":"));
            String theirs = InetAddresses.toAddrString(InetAddresses.forString(text));
            assertThat(IpAddresses.format(IpAddresses.parse(text))).isEqualTo(theirs);
            assertThat(IpAddresses.parse(theirs)).isEqualTo(InetAddresses.forString(text));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "private,172.31.0.1,true", "private,172.32.0.1,false", "private,fd00::1,true", "public,127.0.0.1,false",
        "public,203.0.113.1,true", "unicast,224.0.0.1,false", "0.0.0.0/0,203.0.113.1,true", "0.0.0.0/0,::1,false",
        "10.0.0.1,::ffff:10.0.0.1,true", "2001:db8::/33,2001:db8:8000::,false", "10.9.9.9/8,10.0.0.1,true"
    })
    void knowsWhatIsInANetwork(String network, String address, boolean inside) {
        assertThat(Networks.parse(network, ConfigException::new).test(IpAddresses.parse(address)))
                .isEqualTo(inside);
    }

    @ParameterizedTest
    @ValueSource(strings = {"privat", "10.0.0.0/33", "10.0.0.0/", ""})
    void refusesWhatIsNoNetwork(String network) {
        assertThatThrownBy(() -> Networks.parse(network, ConfigException::new)).hasMessageContaining("neither a range");
    }

    @Test
    void aCommunityIdIsTheSameInBothDirections() {
        assertThat(CommunityId.of("192.0.2.1", "192.0.2.2", 17, null, 53, "40000", null, null, 0))
                .isEqualTo(CommunityId.of("192.0.2.2", "192.0.2.1", null, "UDP", 40000L, 53, null, null, 0))
                .isNotEqualTo(CommunityId.of("192.0.2.1", "192.0.2.2", 17, null, 53, 40000, null, null, 1));
        assertThat(CommunityId.of("192.0.2.1", "192.0.2.2", 1, null, null, null, 8, 0, 0))
                .isEqualTo(CommunityId.of("192.0.2.2", "192.0.2.1", 1, null, null, null, 0, 0, 0));
        assertThatThrownBy(() -> CommunityId.of("192.0.2.1", "192.0.2.2", 6, null, 65536, 1, null, null, 0))
                .hasMessageContaining("source port");
    }
}
