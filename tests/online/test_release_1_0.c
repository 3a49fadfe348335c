// Release 1.0, as the folder 1.0 has it: the packets that its programs sent each other, and the
// profile of its guest Bo, killed three seconds into a match.
#include <string.h>

#include "net/greeting.h"
#include "online/site.h"

enum {
    CHECKSUM_SIZE = 8,
    VERSIONS_IN_ANNOUNCE = 13,
    VERSIONS_IN_HANDSHAKE = 17,
    OLD_VERSIONS_SIZE = 10,
};

typedef struct {
    Address from;
    size_t size;
    uint8_t bytes[UDP_MAX_DATAGRAM];
} Sent;

static Sent old_packet(const char *name) {
    OsBytes file;
    assert_int_equal(
        os_file_read(message_of("tests/online/1.0/%s", name).text, NET_MAX_PACKET, &file, NULL),
        OS_OK);
    Sent sent = {.size = file.size};
    memcpy(sent.bytes, file.bytes, file.size);
    os_bytes_free(&file);
    return sent;
}

static Sent await_packet(UdpSocket *socket, GreetingKind kind) {
    const int64_t end_ms = os_clock_ms() + LIMIT_SECONDS * INT64_C(1000);
    Datagram datagram;
    while (!udp_receive(socket, &datagram) || datagram.bytes[0] != kind) {
        assert_true(os_clock_ms() < end_ms);
        udp_wait(socket, 100);
    }
    Sent sent = {datagram.from, datagram.size, {0}};
    memcpy(sent.bytes, datagram.bytes, datagram.size);
    ByteReader body;
    assert_int_equal(greeting_open(&(NetDatagram){.bytes = sent.bytes, .size = sent.size}, &body),
                     kind);
    return sent;
}

// Sends 1.0's packet, with the first `echoed` bytes after its kind taken from the one it answers.
static void answer(UdpSocket *socket, const char *name, const Sent *asked, size_t echoed) {
    const Sent old = old_packet(name);
    Packet packet;
    write_bytes(packet_start(&packet), old.bytes, old.size - CHECKSUM_SIZE);
    memcpy(packet.bytes + 1, asked->bytes + 1, echoed);
    greeting_finish(&packet, 0);
    udp_send(socket, asked->from, packet.bytes, packet.writer.size);
}

// Returns what follows the versions.
static ByteReader assert_our_versions_at(const Sent *packet, size_t offset) {
    ByteReader reader = reader_over(packet->bytes + offset, packet->size - offset - CHECKSUM_SIZE);
    const Versions versions = versions_read(&reader);
    assert_true(versions_match_ours(&versions));
    return reader;
}

TEST(a_host_answers_its_search_in_its_layout_and_names_the_mismatch) {
    const Site site = site_open();
    const Address address = {IP_LOOPBACK, site.port_number};
    UdpSocket *socket = udp_open(0, NULL);
    Child host = START(&site, "Ada", "host");
    child_await(&host, "Waiting for a guest", LIMIT_SECONDS);

    const Sent probe = old_packet("probe");
    udp_send(socket, address, probe.bytes, probe.size);
    const Sent announce = await_packet(socket, GREETING_ANNOUNCE);
    const Sent old = old_packet("announce");
    assert_memory_equal(announce.bytes, old.bytes, VERSIONS_IN_ANNOUNCE);
    ByteReader rest = assert_our_versions_at(&announce, VERSIONS_IN_ANNOUNCE);
    read_u64(&rest);
    const size_t after_id = VERSIONS_IN_ANNOUNCE + OLD_VERSIONS_SIZE + sizeof(uint64_t);
    assert_int_equal(reader_left(&rest), old.size - CHECKSUM_SIZE - after_id);
    assert_memory_equal(rest.bytes + rest.offset, old.bytes + after_id, reader_left(&rest));

    const Sent hello = old_packet("hello");
    udp_send(socket, address, hello.bytes, hello.size);
    const Sent challenge = await_packet(socket, GREETING_CHALLENGE);
    assert_memory_equal(challenge.bytes, old_packet("challenge").bytes, 1 + sizeof(uint64_t));
    rest = assert_our_versions_at(&challenge, VERSIONS_IN_HANDSHAKE);
    assert_true(read_whole(&rest));
    answer(socket, "join", &challenge, 2 * sizeof(uint64_t));
    child_await(&host, "A visitor has version 1.0.0 (protocol 1, engine 1); you have",
                LIMIT_SECONDS);
    udp_close(socket);
    child_free(&host);
    site_close(&site);
}

TEST(its_host_is_listed_and_a_guest_tells_both_of_the_mismatch) {
    const Site site = site_open();
    UdpSocket *socket = udp_open(site.port_number, NULL);
    Child search = child_start(
        ARGUMENTS(child_cli_path(), "discover", "--port", site.port, "--discover", "loopback"),
        NULL);
    const Sent probe = await_packet(socket, GREETING_PROBE);
    assert_int_equal(probe.size, old_packet("probe").size);
    answer(socket, "announce", &probe, VERSIONS_IN_ANNOUNCE - 1);
    assert_int_equal(child_wait(&search, LIMIT_SECONDS), 0);
    assert_contains(search.out, "\nAda ");
    assert_contains(search.out, "open, another version");
    child_free(&search);

    Child guest = START(&site, "Bo", "join", "127.0.0.1");
    const Sent hello = await_packet(socket, GREETING_HELLO);
    assert_true(hello.size >= old_packet("hello").size);
    answer(socket, "challenge", &hello, sizeof(uint64_t));
    const Sent join = await_packet(socket, GREETING_JOIN);
    assert_memory_equal(join.bytes + 1, hello.bytes + 1, sizeof(uint64_t));
    assert_memory_equal(join.bytes + 9, old_packet("join").bytes + 9, sizeof(uint64_t));
    assert_our_versions_at(&join, VERSIONS_IN_HANDSHAKE);
    assert_fails_with(guest, 1, "The host has version 1.0.0 (protocol 1, engine 1); you have");
    udp_close(socket);
    site_close(&site);
}

TEST(its_journal_gets_a_plain_message_and_its_replay_opens) {
    const Site site = site_open();
    scratch_copy(&site.scratch, "Bo", "tests/online/1.0/profile");
    assert_fails_with(START(&site, "Bo", "rejoin"), 1,
                      "that match was begun with version 1.0, and this version cannot go on with "
                      "it. Its replay is among your replays");
    const OsPath replay =
        scratch_path(&site.scratch, "Bo/replays/2026-12-29-053334-000.glyphreplay");
    Child verify = child_run(ARGUMENTS(child_cli_path(), "verify", "--json", replay.text), NULL,
                             LIMIT_SECONDS);
    assert_contains(verify.out, "{\"ticks\":90,\"hash\":\"dd1ec5ad4b48a08b\""); // as 1.0 says
    child_free(&verify);
    site_close(&site);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_host_answers_its_search_in_its_layout_and_names_the_mismatch),
        cmocka_unit_test(its_host_is_listed_and_a_guest_tells_both_of_the_mismatch),
        cmocka_unit_test(its_journal_gets_a_plain_message_and_its_replay_opens),
    };
    return run_side_by_side(tests, COUNT_OF(tests));
}
