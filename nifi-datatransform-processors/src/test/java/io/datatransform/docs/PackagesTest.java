package io.datatransform.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;

/** Checkstyle holds the source to the edges that are listed, but would take a cycle among them. */
class PackagesTest {
    @Test
    void theAllowedEdgesHaveNoCycle() throws Exception {
        DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
        factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
        NodeList allowed = factory.newDocumentBuilder()
                .parse(Path.of("../config/import-control.xml").toFile())
                .getElementsByTagName("allow");
        Map<String, Set<String>> uses = new HashMap<>();
        for (int i = 0; i < allowed.getLength(); i++) {
            Element edge = (Element) allowed.item(i);
            uses.computeIfAbsent(packageOf(edge.getParentNode()), name -> new HashSet<>())
                    .add(edge.getAttribute("pkg"));
        }
        assertThat(uses).containsKey("io.datatransform.core.pipeline");

        int before;
        do {
            before = uses.size();
            uses.values().removeIf(used -> Collections.disjoint(used, uses.keySet()));
        } while (uses.size() < before);

        assertThat(uses).isEmpty();
    }

    private static String packageOf(Node node) {
        String name = ((Element) node).getAttribute("name");
        return name.isEmpty() ? "io.datatransform" : packageOf(node.getParentNode()) + "." + name;
    }
}
