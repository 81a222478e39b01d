package io.datatransform.system;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.apache.nifi.authentication.AuthenticationResponse;
import org.apache.nifi.authentication.LoginCredentials;
import org.apache.nifi.authentication.LoginIdentityProvider;
import org.apache.nifi.authentication.LoginIdentityProviderConfigurationContext;
import org.apache.nifi.authentication.LoginIdentityProviderInitializationContext;
import org.apache.nifi.authentication.exception.InvalidLoginCredentialsException;

/** Runs inside NiFi, in place of a directory: each user has the same password. NiFi's own provider knows only one user. */
public final class PasswordLogins implements LoginIdentityProvider {
    private String password;

    /** A jar for NiFi's {@code lib/}. */
    static Path packInto(Path jar) throws IOException {
        String file = PasswordLogins.class.getName().replace('.', '/') + ".class";
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar));
                InputStream compiled = PasswordLogins.class.getResourceAsStream("/" + file)) {
            out.putNextEntry(new JarEntry(file));
            compiled.transferTo(out);
            out.putNextEntry(new JarEntry("META-INF/services/" + LoginIdentityProvider.class.getName()));
            out.write(PasswordLogins.class.getName().getBytes(StandardCharsets.UTF_8));
        }
        return jar;
    }

    @Override
    public AuthenticationResponse authenticate(LoginCredentials credentials) {
        if (!credentials.getPassword().equals(password)) {
            throw new InvalidLoginCredentialsException("Wrong password");
        }
        String user = credentials.getUsername();
        return new AuthenticationResponse(user, user, Duration.ofHours(1).toMillis(), "PasswordLogins");
    }

    @Override
    public void onConfigured(LoginIdentityProviderConfigurationContext context) {
        password = context.getProperty("Password");
    }

    @Override
    public void initialize(LoginIdentityProviderInitializationContext context) {}

    @Override
    public void preDestruction() {}
}
