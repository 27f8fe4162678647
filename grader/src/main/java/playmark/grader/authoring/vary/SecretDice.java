package playmark.grader.authoring.vary;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.util.Random;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;

/** The chance that a secret stands for. Each purpose has its own, so that one draw neither shifts nor tells of another. */
final class SecretDice {
    /** Anyone can try a guess against a kit's figures, so each guess is made to cost something. */
    private static final int ROUNDS = 200_000;

    private final byte[] key;

    SecretDice(String secret, String game) {
        try {
            var stretched = new PBEKeySpec(
                    secret.toCharArray(), ("playmark " + game).getBytes(StandardCharsets.UTF_8), ROUNDS, 256);
            key = SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
                    .generateSecret(stretched)
                    .getEncoded();
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Java's specification fixes {@link Random}'s numbers, so every JDK draws the same. */
    Random forPurpose(String purpose) {
        return new Random(ByteBuffer.wrap(new HmacUtils(HmacAlgorithms.HMAC_SHA_256, key).hmac(purpose))
                .getLong());
    }
}
