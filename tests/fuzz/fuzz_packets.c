// Packets into a live host, guest, spectator and search. A fuzzer cannot guess a tag or a checksum,
// so most steps act as a machine that has gone bad, and seal what they send.
//
// The first byte chooses how far the game has come, its mode and its rules. Each step is then: how,
// route, kind, size, bytes. The bytes are laid over a well-formed packet of that kind, so zeros get
// past every check and the fuzzer starts from there.
#include <stdlib.h>
#include <string.h>

#include "fuzz/fuzz.h"
#include "fuzz/small_content.h"
#include "fuzz/usual_packets.h"
#include "net/browser.h"
#include "net/rogue.h"

enum {
    MOST_MACHINES = 7,
    MAX_STEPS = 32,
    CHECKSUM_SIZE = 8,
    FRAME_MS = 33,
    MOST_MS = 20000, // that the steps of one input let pass
};

typedef enum {
    SEND_RAW,
    SEND_GREETING,
    SEND_MESSAGE,
    SEND_PAYLOAD,
    LET_TIME_PASS,
    BEFALL, // what could happen to an honest machine, at any moment among the rest
    REQUEST,
} How;

typedef enum {
    EVENT_CABLE,
    EVENT_READY,
    EVENT_RESTART,
    EVENT_CLOSE_AND_RESTART,
    EVENT_SLEEP,
    EVENT_SECOND_PERSON,
    EVENT_NEWCOMER,
} Befalling;

typedef struct {
    Lan *lan;
    Machine *searcher;
    NetBrowser browser;
    Packet greetings[GREETING_CALL + 1]; // the last of each kind, without its checksum
} Fuzz;

static void watch(void *context, const Machine *from, const Machine *to, const uint8_t *bytes,
                  size_t size) {
    (void)from;
    (void)to;
    if (size > NET_MAX_PACKET || size <= CHECKSUM_SIZE) {
        abort();
    }
    if (bytes[0] <= GREETING_CALL) {
        Packet *seen = &((Fuzz *)context)->greetings[bytes[0]];
        write_bytes(packet_start(seen), bytes, size - CHECKSUM_SIZE);
    }
}

// From the second byte on. With `cut` the packet ends where the bytes do.
static void overlay(Packet *packet, ByteReader bytes, bool cut) {
    ByteWriter *writer = &packet->writer;
    size_t at = 1;
    for (; reader_left(&bytes) > 0; at++) {
        if (at >= writer->size) {
            write_u8(writer, 0);
        }
        packet->bytes[at] ^= read_u8(&bytes);
    }
    writer->size = cut ? at : writer->size;
}

static void send_greeting(Fuzz *fuzz, const Machine *from, Machine *to, uint8_t kind,
                          ByteReader bytes, bool cut) {
    const Packet *seen = &fuzz->greetings[kind];
    Packet packet;
    greeting_start(&packet, (GreetingKind)kind);
    write_bytes(&packet.writer, seen->bytes + 1,
                seen->writer.size - min_size(seen->writer.size, 1));
    overlay(&packet, bytes, cut);
    greeting_finish(&packet, 0);
    rogue_inject(kind == GREETING_ANNOUNCE ? fuzz->searcher : to, from->address, packet.bytes,
                 packet.writer.size);
}

static void befall(Machine *machine, Befalling event) {
    if (!machine_is_alive(machine)) {
        return;
    }
    switch (event) {
    case EVENT_CABLE:
        machine_cut_off(machine, !machine->deaf);
        break;
    case EVENT_READY:
        room_client_set_ready(machine_client(machine), true);
        break;
    case EVENT_CLOSE_AND_RESTART:
    case EVENT_RESTART:
        if (event == EVENT_CLOSE_AND_RESTART) {
            station_leave(&machine->station, true);
        }
        machine_kill(machine, WHOLE);
        machine_rejoin(machine, NULL);
        break;
    case EVENT_SLEEP:
        machine->asleep = !machine->asleep;
        break;
    case EVENT_SECOND_PERSON:
        room_client_set_people(machine_client(machine), 3 - machine_view(machine)->people);
        break;
    case EVENT_NEWCOMER:
        if (machine->lan->machine_count < MOST_MACHINES) {
            lan_add(machine->lan, (MachineOptions){ROLE_GUEST, .deck = "s,a", .skip_lobby = true});
        }
        break;
    }
}

// With an empty password, since hashing one is slow.
static void request(const Machine *from, uint8_t kind, ByteReader bytes) {
    RoomRequest request = {.kind = (RoomRequestKind)(kind % (REQUEST_BAN + 1))};
    request.seat = read_u8(&bytes) % MAX_SEATS;
    request.other_seat = read_u8(&bytes) % MAX_SEATS;
    request.delay = read_u8(&bytes) % NET_MAX_DELAY;
    request.allowed = request.seat > 0;
    request.table = request.other_seat;
    request.member = request.seat;
    request.play = (RoomFormat){(Format)request.other_seat, 1 + request.seat / 2 * 2, true};
    memcpy(request.card_id, small_content()->rules.cards[0].id, ID_SIZE);
    memcpy(request.mode_id, small_content()->rules.modes[request.seat % 2].id, ID_SIZE);
    if (machine_is_alive(from)) {
        room_client_request(machine_client(from), &request);
    }
}

static void run_step(Fuzz *fuzz, ByteReader *input) {
    Lan *lan = fuzz->lan;
    const How how = (How)(read_u8(input) % (REQUEST + 1));
    const uint8_t route = read_u8(input);
    const uint8_t kind = read_u8(input);
    const size_t wanted = read_u8(input);
    const size_t size = min_size(wanted, reader_left(input));
    const ByteReader bytes = reader_over(read_bytes(input, size), size);
    if (input->failed) {
        return;
    }
    Machine *member = lan->machines[1 + (route >> 1U & 1U)];
    Machine *from = (route & 1U) == 0 ? member : lan->host;
    Machine *to = (route & 1U) == 0 ? lan->host : member;
    const bool cut = (route & 4U) != 0;
    Packet packet;
    switch (how) {
    case SEND_RAW:
        rogue_inject((route & 4U) != 0 ? fuzz->searcher : to, from->address, bytes.bytes, size);
        break;
    case SEND_GREETING:
        send_greeting(fuzz, from, to, kind % COUNT_OF(fuzz->greetings), bytes, cut);
        break;
    case SEND_MESSAGE:
        usual_message(member, kind, &packet);
        overlay(&packet, bytes, cut);
        rogue_post(from, to, &packet);
        break;
    case SEND_PAYLOAD:
        usual_payload(member, from == lan->host, kind, &packet);
        overlay(&packet, bytes, cut);
        rogue_send_payload(from, to, &packet);
        break;
    case LET_TIME_PASS:
        lan_run(lan, lan->now_us < ms_to_us(MOST_MS) ? kind * ((route & 4U) != 0 ? 20 : 2) : 0);
        break;
    case BEFALL:
        befall(from, (Befalling)(kind % (EVENT_NEWCOMER + 1)));
        break;
    case REQUEST:
        request(from, kind, bytes);
        break;
    }
}

static void check_promises(const Machine *machine) {
    const RoomView *view = machine_view(machine);
    const bool closed = view->stage == ROOM_CLOSED;
    if (closed != (view->failure != NET_NO_FAILURE) || (closed && view->reason.text[0] == '\0') ||
        (view->stage == ROOM_PLAYING && machine_state(machine)->cheats)) {
        abort();
    }
    room_view_next_up(view);
    room_view_side_names(view, view->state.table, SIDE_RED);
    if (machine->match != NULL) {
        Message headline;
        Message detail;
        room_view_notice(view, match_header(machine->match), &headline, &detail);
        room_view_why_no_result(view);
    }
}

// So that members have to fetch them.
static const Rules *custom_rules(void) {
    static Rules rules;
    if (rules.mode_count == 0) {
        rules = small_content()->rules;
        rules.modes[0].name[0] = 'M';
    }
    return &rules;
}

static void start(Fuzz *fuzz, uint8_t choice) {
    static const int32_t head_starts[] = {1, 2, 4, 8, 12, 16, 30, 60}; // frames
    Lan *lan = lan_create(1, (LinkShape){0});
    fuzz->lan = lan;
    lan->content = small_content();
    lan->tap = watch;
    lan->tap_context = fuzz;
    MachineOptions options = {.skip_lobby = (choice & 8U) == 0,
                              .party = (choice & 8U) != 0,
                              .mode = (choice & 16U) != 0 ? SMALL_TEAMS : NULL,
                              .rules = (choice & 32U) != 0 ? custom_rules() : NULL,
                              .players = 2,
                              .tick_limit = (choice & 64U) != 0 ? 0 : 35,
                              .wait_ms = (choice & 128U) != 0 ? 0 : 2000};
    for (options.role = ROLE_HOST; options.role <= ROLE_STRANGER; options.role++) {
        fuzz->searcher = lan_add(lan, options);
        fuzz->searcher->frame_us = ms_to_us(FRAME_MS);
    }
    browser_start(&fuzz->browser, &fuzz->searcher->transport, lan->host->address, 0);
    browser_ask(&fuzz->browser, 0);
    lan_run(lan, head_starts[choice % COUNT_OF(head_starts)] * FRAME_MS);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    ByteReader input = reader_over(data, size);
    Fuzz fuzz = {0};
    start(&fuzz, read_u8(&input));
    for (int32_t i = 0; i < MAX_STEPS && reader_left(&input) > 0 && !input.failed; i++) {
        run_step(&fuzz, &input);
    }
    lan_run(fuzz.lan, 300);
    browser_listen(&fuzz.browser, fuzz.lan->now_us);
    for (int32_t i = 0; i < fuzz.lan->machine_count; i++) {
        if (machine_is_alive(fuzz.lan->machines[i])) {
            check_promises(fuzz.lan->machines[i]);
        }
    }
    lan_destroy(fuzz.lan);
    return 0;
}
