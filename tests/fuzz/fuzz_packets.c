// Datagrams into a live host, guest and spectator. A fuzzer cannot guess a tag, so most steps act
// as a peer that has gone bad and tag what they send.
//
// The first byte chooses the rules and how far the game has come. Each step is then: how, route,
// size, bytes.
#include <stdlib.h>
#include <string.h>

#include "fuzz/fuzz.h"
#include "fuzz/small_content.h"
#include "net/browser.h"
#include "net/internal.h"
#include "net/lan.h"

enum {
    MACHINES = 3,
    MAX_STEPS = 48,
    FIRST_FOR_SHIPPED_RULES = 240,
    PEER_HEADER_SIZE = 11,
};

typedef enum {
    SEND_RAW,
    SEND_TAGGED,  // a kind and a body
    SEND_PATCHED, // a kind, then offsets and bytes to change in the last real packet of that kind
    LET_TIME_PASS,
} How;

typedef struct {
    size_t size; // without its tag
    uint8_t bytes[NET_MAX_PACKET];
} Seen;

typedef struct {
    Lan *lan;
    Seen seen[PACKET_KIND_LIMIT];
} Fuzz;

static void watch(void *context, const Machine *from, const Machine *to, const uint8_t *bytes,
                  size_t size) {
    (void)from;
    (void)to;
    if (size > NET_MAX_PACKET || size <= PACKET_TAG_SIZE || bytes[0] >= PACKET_KIND_LIMIT) {
        abort();
    }
    Seen *seen = &((Fuzz *)context)->seen[bytes[0]];
    seen->size = size - PACKET_TAG_SIZE;
    memcpy(seen->bytes, bytes, seen->size);
}

static void write_patched(ByteWriter *writer, const Seen *seen, size_t header,
                          ByteReader *patches) {
    const size_t start = writer->size;
    const size_t size = seen->size > header ? seen->size - header : 0;
    write_bytes(writer, seen->bytes + header, size);
    while (size > 0 && reader_left(patches) >= 2) {
        const size_t at = start + read_u8(patches) % size;
        writer->bytes[at] ^= read_u8(patches);
    }
}

static void deliver(const Machine *from, const Machine *to, const uint8_t *bytes, size_t size) {
    const int64_t now_us = machine_clock_us(to);
    NetBrowser browser;
    browser_start(&browser, 0, now_us);
    browser_receive(&browser, from->address, bytes, size, now_us);
    net_receive(to->game.session, from->address, bytes, size, now_us);
}

static void send_tagged(Fuzz *fuzz, How how, const Machine *from, const Machine *to,
                        ByteReader *step) {
    const PacketKind kind = (PacketKind)(read_u8(step) % PACKET_KIND_LIMIT);
    const bool between_peers = kind > PACKET_VERDICT;
    Endpoint *sender = &from->game.session->self;
    const Peer *line = &(sender->is_host ? to : from)->game.session->other;
    Packet packet;
    ByteWriter *writer = between_peers ? peer_start_packet(sender, line, &packet, kind)
                                       : packet_start(&packet, kind);
    if (how == SEND_PATCHED) {
        write_patched(writer, &fuzz->seen[kind], between_peers ? PEER_HEADER_SIZE : 1, step);
    } else {
        write_bytes(writer, step->bytes + step->offset, reader_left(step));
    }
    const Key key = between_peers ? peer_key(line->token, sender->is_host) : PUBLIC_KEY;
    const size_t size = packet_seal(&packet, key);
    deliver(from, to, packet.bytes, size);
}

static void run_step(Fuzz *fuzz, ByteReader *input) {
    const How how = (How)(read_u8(input) % (LET_TIME_PASS + 1));
    const int32_t route = read_u8(input);
    const size_t size = read_u8(input);
    if (how == LET_TIME_PASS) {
        lan_run(fuzz->lan, 2 * (int32_t)size);
        return;
    }
    const uint8_t *bytes = read_bytes(input, size);
    const Machine *visitor = fuzz->lan->machines[1 + route / 2 % 2];
    const Machine *from = route % 2 == 0 ? visitor : fuzz->lan->host;
    const Machine *to = route % 2 == 0 ? fuzz->lan->host : visitor;
    ByteReader step = reader_over(bytes, size);
    if (bytes != NULL && how == SEND_RAW) {
        deliver(from, to, bytes, size);
    } else if (bytes != NULL) {
        send_tagged(fuzz, how, from, to, &step);
    }
}

static void check_promises(const Machine *machine) {
    const NetStatus *status = machine_status(machine);
    const Match *match = machine->game.match;
    const bool sound = status->spectators >= 0 && status->spectators <= NET_MAX_SPECTATORS &&
                       (status->stage == NET_FAILED) == (status->failure != NET_NO_FAILURE) &&
                       (status->stage != NET_FAILED || status->message.message[0] != '\0') &&
                       (status->stage != NET_PLAYING || !match_state(match)->cheats);
    if (!sound) {
        abort();
    }
    Error headline;
    Error detail;
    net_notice(status, &headline, &detail);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const int32_t head_starts_ms[] = {40, 300, 100, 150, 700, 1500};
    ByteReader input = reader_over(data, size);
    const int32_t first = read_u8(&input);
    const int32_t start = first % COUNT_OF(head_starts_ms);
    Fuzz fuzz = {.lan = lan_create(1, (LinkShape){0})};
    if (first < FIRST_FOR_SHIPPED_RULES) {
        fuzz.lan->content = small_content();
    }
    fuzz.lan->tap = watch;
    fuzz.lan->tap_context = &fuzz;
    for (int32_t role = 0; role < MACHINES; role++) {
        lan_add(fuzz.lan, (NetConfig){(NetRole)role, .skip_lobby = start > 1, .tick_limit = 35});
    }
    lan_run(fuzz.lan, head_starts_ms[start]);
    for (int32_t i = 0; i < MAX_STEPS && reader_left(&input) > 0 && !input.failed; i++) {
        run_step(&fuzz, &input);
    }
    lan_run(fuzz.lan, 300);
    for (int32_t i = 0; i < MACHINES; i++) {
        check_promises(fuzz.lan->machines[i]);
    }
    lan_destroy(fuzz.lan);
    return 0;
}
