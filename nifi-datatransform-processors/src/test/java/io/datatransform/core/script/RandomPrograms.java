package io.datatransform.core.script;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Programs from a grammar, in which @N is a number, @S a string, and so on. They stay clear of the documented differences. */
record RandomPrograms(Random random) {
    private static final Pattern HOLE = Pattern.compile("@([NSBLMX])");

    /** The first line of each has the forms that end the recursion. */
    private static final Map<String, String> FORMS = Map.of("N", """
            n # 3 # -7 # ctx.n # l.size() # s.length() # m.size()
            (@N + @N) # (@N - @N) # (@N * 3 % 1000) # (@N / @N) # (@N % 5) # (@N & @N) # (@N ^ @N | 1) # (@N >> 1) # (-@N >>> 28)
            (byte) (@N << 5) # (int) (@N / 2.0) # (int) Math.max(@N, @N) # (int) Math.round(@N / 4.0) # (@B ? @N : @N) # fib(@N % 6)
            @S.indexOf(@S) # @S.lastIndexOf(@S) # @S.compareTo(@S) # (@S.hashCode() % 99) # (int) @S.charAt(0) # Integer.parseInt(@S)
            @L.indexOf(@S) # @L.stream().mapToInt(X -> X.length()).sum() # (int) (((long) @N << 40) >> 38)
            """, "S", """
            s # 'a' # 'b,c,,' # '12' # ctx.s # ' Key '
            (@S + @N) # (@S + @L) # ('' + @M) # @S.trim() # @S.toUpperCase() # @S.substring(@N % 3) # @S.replace(@S, @S) # ((String) @L.stream().collect(Collectors.joining('-')))
            String.join(',', @L) # Integer.toHexString(@N) # @S.encodeBase64() # /[a,]/.matcher(@S).replaceAll('<$0>') # ((String) @L[-1])
            new StringBuilder(@S).reverse().append(@N).toString() # String.format('%4s|%03d', new def[] {@S, @N}) # ((String) (ctx.no?.x ?: @S))
            Instant.ofEpochSecond(@N * 99999L).atZone(ZoneId.of('Asia/Seoul')).plusMonths(@N % 99).withHour(3).toLocalDateTime().toString()
            """, "B", """
            ctx.b # (n > 2)
            (@N < @N) # (@S == @S) # (@B && @B) # (@B || @B) # (@B ^ @B) # !@B # @S.contains(@S) # @L.contains(@S) # (@L == @L)
            @M.containsKey(@S) # (@S =~ /\\d/) # @L.any(X -> X.isEmpty()) # (@M == @M)
            """, "L", """
            l # ((List) ctx.l) # ['z', 'a', 'z']
            [@S, @S] # new ArrayList(@M.keySet()) # new ArrayList(new HashSet(@L))
            new ArrayList(Arrays.asList(@S.splitOnToken(','))) # new ArrayList(Arrays.asList(/,|1/.split(@S))) # @L.findAll(X -> X != @S)
            ((List) @L.stream().map(X -> X + @N).distinct().sorted().collect(Collectors.toList()))
            """, "M", """
            m # ((Map) ctx.m) # ['q': 1, 'a': 2]
            [@S: @N, @S: @N] # new HashMap(@M) # new LinkedHashMap(@M)
            ((Map) @L.stream().collect(Collectors.groupingBy(X -> X.trim(), Collectors.counting()))).findAll((X, Y) -> false)
            """, "X", """
            n += @N; # n++; # s = @S; # ctx.n = @N; # l.add(@S); # m[@S] = @N; # ctx.out.add(@S); # ctx.out.add(@B);
            if (@B) { @X } else { @X @X } # for (int X = 0; X < 3; ++X) { @X if (@B) { break; } } # ctx.out.add(@N);
            for (def X : new ArrayList(@L)) { if (@B) { continue; } ctx.out.add(X); } # l = @L; # m = @M; # ctx.l = l; # ctx.m = m;
            try { @X @X } catch (IndexOutOfBoundsException X) { ctx.out.add('range'); } # m.remove(@S); # m.putAll(@M); # l.addAll(@L);
            @M.forEach((X, Y) -> ctx.out.add(X)); # m.values().removeIf(X -> X % 2 == 0); # l.sort((X, Y) -> Y.compareTo(X));
            for (def X : m.entrySet()) { X.setValue(X.value + 1); ctx.out.add(X.key); } # m.putIfAbsent(@S, 1); # l.remove(0);
            """);

    String program() {
        StringBuilder text = new StringBuilder("int fib(int k) { return k < 2 ? k : fib(k - 1) + fib(k - 2); }\n"
                + "int n = 1; String s = 'x'; List l = ctx.l; Map m = ctx.m; ctx.out = [];\n");
        for (int i = 0; i < 6; i++) {
            text.append("try { " + form("X", 3) + " } catch (Exception e) { ctx.out.add('failed'); }\n");
        }
        return text + "ctx.out.add([n, s, l, m]);";
    }

    String record() {
        return "{\"n\":%d,\"b\":%s,\"s\":\"%s\",\"l\":[\"b\",\"\",\"%d\"],\"m\":{\"zeta\":1,\"k%d\":2,\"a\":3}}"
                .formatted(
                        random.nextInt(40) - 9,
                        random.nextBoolean(),
                        List.of("", "7", "a,B").get(random.nextInt(3)),
                        random.nextInt(20),
                        random.nextInt(99));
    }

    private String form(String kind, int depth) {
        String all = FORMS.get(kind);
        String[] forms = (depth <= 0 ? all.lines().findFirst().orElseThrow() : all).split(" # |\n");
        // Painless lets no variable hide another.
        String form = forms[random.nextInt(forms.length)].replaceAll("(?<!@)\\b([XY])\\b", "v$1" + depth);
        return HOLE.matcher(form)
                .replaceAll(hole -> Matcher.quoteReplacement(form(hole.group(1), depth - 1)))
                .replace("--7", "7");
    }
}
