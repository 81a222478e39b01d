package io.datatransform.core.regex;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SharedRegexTest {
    @Test
    void anExpressionInUseIsNotCompiledAgain() {
        RubyRegex first = RubyRegex.shared("(?<a>x)".repeat(2));
        assertThat(RubyRegex.shared("(?<a>x)".repeat(2))).isSameAs(first);
        assertThat(RubyRegex.shared("(?<b>x)").groupNames()).containsExactly("b");
    }
}
