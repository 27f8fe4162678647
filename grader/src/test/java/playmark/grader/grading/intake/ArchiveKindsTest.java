package playmark.grader.grading.intake;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.ArchiveOutputStream;
import org.apache.commons.compress.archivers.ArchiveStreamFactory;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZMethod;
import org.apache.commons.compress.archivers.sevenz.SevenZMethodConfiguration;
import org.apache.commons.compress.archivers.sevenz.SevenZOutputFile;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.LZMAOutputStream;
import playmark.grader.course.export.OpenedExport;
import playmark.grader.fixtures.Packing;

class ArchiveKindsTest {
    private static final String WORLD = "package game;\npublic class World { String name = \"café\"; }\n";
    private static final byte[] SOURCE = WORLD.getBytes(StandardCharsets.UTF_8);
    private static final Map<String, String> JUST_THE_WORLD = Map.of("game/World.java", WORLD);
    private static final Map<String, byte[]> FILES = Map.of("notes.txt", new byte[100], "src/World.java", SOURCE);

    /** How xz states a dictionary's size. */
    private static final int OF_64_MB = 28;

    private static final int OF_1_GB = 36;

    @TempDir
    private static Path temp;

    private static SubmissionSources read(String name, byte[] archive) {
        return SubmissionReader.read(
                name,
                receiver -> receiver.accept(new SubmittedFile(name, null, 0, () -> new ByteArrayInputStream(archive))));
    }

    static Stream<Arguments> kinds() throws IOException {
        byte[] tar = archive("tar");
        return Stream.of(
                Arguments.of("stored.7z", sevenZip(FILES, SevenZMethod.COPY)),
                Arguments.of("no-substreams.7z", bareSevenZip("01 00", SOURCE.length)),
                Arguments.of("lzma.7z", sevenZip(FILES, SevenZMethod.LZMA)),
                Arguments.of("lzma2.7z", sevenZip(FILES, SevenZMethod.LZMA2)),
                Arguments.of("compressed-index.7z", withCompressedIndex(sevenZip(FILES, SevenZMethod.COPY), 0)),
                Arguments.of("really-7z.zip", sevenZip(FILES, SevenZMethod.BZIP2)),
                Arguments.of("lzma.zip", lzmaZip(false, 1 << 16, SOURCE.length)),
                Arguments.of("lzma-with-end-marker.zip", lzmaZip(true, 1 << 30, SOURCE.length)),
                Arguments.of("xz.zip", zip(ZipMethod.XZ, compressed("xz", SOURCE), SOURCE.length)),
                Arguments.of("zstd.zip", zip(ZipMethod.ZSTD, compressed("zstd", SOURCE), SOURCE.length)),
                Arguments.of("work.tar.xz", xz(tar, OF_64_MB)),
                Arguments.of("work.tar.lzma", compressed("lzma", tar)),
                Arguments.of("work.tar.zst", compressed("zstd", tar)),
                Arguments.of("work.tar.lz4", compressed("lz4-framed", tar)),
                Arguments.of("work.tbz2", compressed("bzip2", tar)),
                Arguments.of("work.cpio", archive("cpio")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("kinds")
    void everyKindGivesItsSources(String name, byte[] archive) {
        SubmissionSources submission = read(name, archive);
        assertThat(submission.main()).as(submission.refusal()).isEqualTo(JUST_THE_WORLD);
        assertThat(submission.notes()).isEmpty();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("kinds")
    void everyKindIsRefusedWhenCutShort(String name, byte[] archive) {
        assertThat(read(name, Arrays.copyOf(archive, Math.min(100, archive.length / 2)))
                        .refusal())
                .contains(name + " is damaged");
    }

    @Test
    void damageAnywhereInA7zGivesTheSourcesOrARefusal() throws IOException {
        byte[] whole = withCompressedIndex(sevenZip(FILES, SevenZMethod.COPY), 0);
        for (int at = 0; at < whole.length; at++) {
            byte[] damaged = whole.clone();
            damaged[at] ^= 0x55;
            SubmissionSources submission = read("work.7z", damaged);
            assertThat(submission.main()).isEqualTo(submission.refusal() == null ? JUST_THE_WORLD : Map.of());
        }
    }

    static Stream<Arguments> bombs() throws IOException {
        byte[] megabyte = compressed("zstd", new byte[1 << 20]);
        var zeros = new ByteArrayOutputStream();
        zeros.write(compressed("zstd", Packing.zip(Map.of())));
        for (int i = 0; i < 201; i++) {
            zeros.write(megabyte);
        }
        // Padded, so that the archive around it is still being read when it is opened.
        byte[] greedy = Arrays.copyOf(xz(archive("tar"), OF_64_MB), 1 << 16);
        return Stream.of(
                Arguments.of("zeros.zst", zeros.toByteArray(), "more than 200 MB"),
                Arguments.of("zeros.7z", sevenZipClaiming(1L << 40, OF_64_MB), "more than 200 MB"),
                Arguments.of("index.7z", withCompressedIndex(sevenZip(FILES, SevenZMethod.COPY), 1 << 30), "8 MB"),
                Arguments.of("twice.7z", sevenZip(FILES, SevenZMethod.BZIP2, SevenZMethod.DEFLATE), "unusual way"),
                Arguments.of("dictionary.7z", sevenZipClaiming(1, OF_1_GB), "96 MB of memory"),
                Arguments.of("dictionary.txz", xz(archive("tar"), OF_1_GB), "96 MB of memory"),
                Arguments.of("xz.zip", zip(ZipMethod.XZ, xz(SOURCE, OF_1_GB), SOURCE.length), "96 MB of memory"),
                Arguments.of("lzma.zip", lzmaZip(true, 1 << 30, 1 << 30), "96 MB of memory"),
                Arguments.of("nested.xz", xz(archive("tar", "inner.txz", greedy), OF_64_MB), "96 MB of memory"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("bombs")
    void aBombIsRefusedByTheLimitThatItPasses(String name, byte[] archive, String why) {
        assertThat(read(name, archive).refusal()).contains(why);
    }

    @Test
    void dictionariesThatAreUsedInTurnCountOnce() throws IOException {
        byte[] greedy = xz(archive("tar"), OF_64_MB);
        assertThat(read("work.zip", Packing.zip(Map.of("a.txz", greedy, "b.txz", greedy)))
                        .main())
                .isEqualTo(JUST_THE_WORLD);
    }

    @Test
    void aCompressedDataFileIsNoReasonToRefuseTheRest() throws IOException {
        byte[] zip = Packing.zip(Map.of("World.java", WORLD, "log.xz", compressed("xz", SOURCE), "text.ar", "words"));
        assertThat(read("work.zip", zip).main()).isEqualTo(JUST_THE_WORLD);
    }

    @Test
    void a7zWithAPasswordIsToldSo() throws IOException {
        Path file = temp.resolve("locked.7z");
        try (var out = new SevenZOutputFile(file.toFile(), "word".toCharArray())) {
            out.putArchiveEntry(out.createArchiveEntry(Packing.file(temp.resolve("World.java"), SOURCE), "World.java"));
            out.write(SOURCE);
            out.closeArchiveEntry();
        }
        assertThat(SubmissionReader.read(file).refusal()).contains("protected by a password");
    }

    @Test
    void aLinkInA7zIsPassedOver() throws IOException {
        SubmissionSources submission =
                read("work.7z", sevenZip(Map.of("World.java", SOURCE, "Link.java", new byte[1]), SevenZMethod.COPY));
        assertThat(submission.main()).isEqualTo(JUST_THE_WORLD);
        assertThat(submission.notes()).singleElement().asString().endsWith("left out: work.7z/Link.java.");
    }

    @Test
    void aClassMayComeAsA7z() throws IOException {
        byte[] whole =
                sevenZip(Map.of("a/World.java", SOURCE, "b.7z", sevenZip(FILES, SevenZMethod.COPY)), SevenZMethod.COPY);
        OpenedExport export = OpenedExport.of(Packing.file(temp.resolve("class.7z"), whole));
        assertThat(List.of(export.main("a"), export.main("b"))).containsOnly(JUST_THE_WORLD);
    }

    private static byte[] archive(String kind) throws IOException {
        return archive(kind, "World.java", SOURCE);
    }

    private static byte[] archive(String kind, String name, byte[] content) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (ArchiveOutputStream<ArchiveEntry> out =
                new ArchiveStreamFactory().createArchiveOutputStream(kind, bytes)) {
            out.putArchiveEntry(out.createArchiveEntry(Packing.file(temp.resolve(name), content), name));
            out.write(content);
            out.closeArchiveEntry();
        }
        return bytes.toByteArray();
    }

    private static byte[] compressed(String method, byte[] content) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (OutputStream out = new CompressorStreamFactory().createCompressorOutputStream(method, bytes)) {
            out.write(content);
        }
        return bytes.toByteArray();
    }

    /** Changes the dictionary that the first block's header asks for, since to compress with it would need as much. */
    private static byte[] xz(byte[] content, int dictionary) throws IOException {
        byte[] xz = compressed("xz", content);
        xz[16] = (byte) dictionary;
        littleEndian(xz).putInt(20, checksum(Arrays.copyOfRange(xz, 12, 20)));
        return xz;
    }

    private static byte[] lzmaZip(boolean endMarker, int dictionary, long size) throws IOException {
        var data = new ByteArrayOutputStream();
        data.write(
                littleEndian(hex("0904 0500 5d 00000000")).putInt(5, dictionary).array());
        try (var out = new LZMAOutputStream(data, new LZMA2Options(0), endMarker)) {
            out.write(SOURCE);
        }
        return zip(ZipMethod.LZMA, data.toByteArray(), size);
    }

    private static byte[] zip(ZipMethod method, byte[] data, long size) throws IOException {
        // The writer refuses methods that it cannot apply, so the entry is marked afterwards.
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipArchiveOutputStream(bytes)) {
            var entry = new ZipArchiveEntry("World.java");
            entry.setMethod(ZipMethod.DEFLATED.getCode());
            entry.setSize(size);
            entry.setCompressedSize(data.length);
            entry.setCrc(Integer.toUnsignedLong(checksum(SOURCE)));
            zip.addRawArchiveEntry(entry, new ByteArrayInputStream(data));
        }
        int index = bytes.toString(StandardCharsets.ISO_8859_1).lastIndexOf("PK\1\2");
        short code = (short) method.getCode();
        return littleEndian(bytes.toByteArray())
                .putShort(8, code)
                .putShort(index + 10, code)
                .array();
    }

    /** A file whose name starts with {@code Link} is marked as one. */
    private static byte[] sevenZip(Map<String, byte[]> files, SevenZMethod... methods) throws IOException {
        var channel = new SeekableInMemoryByteChannel();
        try (var out = new SevenZOutputFile(channel)) {
            out.setContentMethods(
                    Stream.of(methods).map(SevenZMethodConfiguration::new).toList());
            for (var file : new TreeMap<>(files).entrySet()) {
                var entry = new SevenZArchiveEntry();
                entry.setName(file.getKey());
                entry.setHasWindowsAttributes(file.getKey().startsWith("Link"));
                entry.setWindowsAttributes(UnixStat.LINK_FLAG << 16 | 0x8000);
                out.putArchiveEntry(entry);
                out.write(file.getValue());
                out.closeArchiveEntry();
            }
            out.finish();
            return Arrays.copyOf(channel.array(), (int) channel.size());
        }
    }

    /** One file, whose method and size are as given. The index lacks the optional list of substreams. */
    private static byte[] bareSevenZip(String method, long size) {
        String name = HexFormat.of().formatHex("World.java\0".getBytes(StandardCharsets.UTF_16LE));
        return sevenZipOf(
                SOURCE,
                hex("01 04 06 00 01 09 %s 00 07 0b 01 00 01 %s 0c %s 00 00 05 01 11 17 00 %s 00 00"
                        .formatted(number(SOURCE.length), method, number(size), name)));
    }

    /** Claims a size, and a dictionary for LZMA2. */
    private static byte[] sevenZipClaiming(long size, int dictionary) {
        return bareSevenZip("21 21 01 %02x".formatted(dictionary), size);
    }

    /** Compresses the index, as 7-Zip does, and overstates its size by so many bytes. */
    private static byte[] withCompressedIndex(byte[] plain, int overstated) throws IOException {
        int start = (int) littleEndian(plain).getLong(12);
        byte[] index = Arrays.copyOfRange(plain, 32 + start, plain.length);
        var body = new ByteArrayOutputStream();
        body.write(plain, 32, start);
        try (var out = new LZMAOutputStream(body, new LZMA2Options(0), false)) {
            out.write(index);
        }
        return sevenZipOf(
                body.toByteArray(),
                hex("17 06 %s 01 09 %s 00 07 0b 01 00 01 23 030101 05 5d00000400 0c %s 0a 01 %08x 00 00"
                        .formatted(
                                number(start),
                                number(body.size() - start),
                                number(index.length + overstated),
                                Integer.reverseBytes(checksum(index)))));
    }

    private static byte[] sevenZipOf(byte[] body, byte[] index) {
        byte[] pointer = littleEndian(new byte[20])
                .putLong(body.length)
                .putLong(index.length)
                .putInt(checksum(index))
                .array();
        return littleEndian(new byte[32 + body.length + index.length])
                .put(hex("377abcaf271c 0004"))
                .putInt(checksum(pointer))
                .put(pointer)
                .put(body)
                .put(index)
                .array();
    }

    private static String number(long value) {
        return "ff%016x".formatted(Long.reverseBytes(value));
    }

    private static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits.replace(" ", ""));
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static int checksum(byte[] bytes) {
        var crc = new CRC32();
        crc.update(bytes);
        return (int) crc.getValue();
    }
}
