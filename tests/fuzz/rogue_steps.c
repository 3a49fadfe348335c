#include "fuzz/rogue_steps.h"

#include <string.h>

#include "fuzz/fuzz.h"
#include "fuzz/moments.h"
#include "fuzz/overlay.h"
#include "fuzz/small_content.h"
#include "fuzz/usual_packets.h"
#include "fuzz/worlds.h"
#include "net/fixed_random.h"
#include "net/rogue.h"

enum {
    MOST_MACHINES = 7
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

// A route's bits.
enum {
    FROM_HOST = 1,
    WITH_LAST_MEMBER = 2, // or else with the first guest
    CUT = 4,              // the packet ends where the bytes do; a raw one goes to the search
};

typedef enum {
    MISHAP_CABLE,
    MISHAP_READY,
    MISHAP_RESTART,
    MISHAP_CLOSE_AND_RESTART,
    MISHAP_SLEEP,
    MISHAP_SECOND_PERSON,
    MISHAP_NEWCOMER,
} Mishap;

static void send_greeting(LiveGame *game, const Machine *from, Machine *to, uint8_t kind,
                          ByteReader bytes, bool cut) {
    const Packet *seen = &game->greetings[kind];
    Packet packet;
    greeting_start(&packet, (GreetingKind)kind);
    write_bytes(&packet.writer, seen->bytes + 1,
                seen->writer.size - min_size(seen->writer.size, 1));
    overlay(&packet, bytes, cut);
    greeting_finish(&packet, 0);
    rogue_inject(kind == GREETING_ANNOUNCE ? game->searcher : to, from->address, packet.bytes,
                 packet.writer.size);
}

static void befall(Machine *machine, Mishap mishap) {
    if (!machine_is_alive(machine)) {
        return;
    }
    switch (mishap) {
    case MISHAP_CABLE:
        machine_cut_off(machine, !machine->deaf);
        break;
    case MISHAP_READY:
        room_client_set_ready(machine_client(machine), true);
        break;
    case MISHAP_CLOSE_AND_RESTART:
    case MISHAP_RESTART:
        if (mishap == MISHAP_CLOSE_AND_RESTART) {
            station_leave(&machine->station, true);
        }
        machine_kill(machine, WHOLE);
        machine_rejoin(machine, NULL);
        break;
    case MISHAP_SLEEP:
        machine->asleep = !machine->asleep;
        break;
    case MISHAP_SECOND_PERSON:
        room_client_set_people(machine_client(machine), 3 - machine_view(machine)->people);
        break;
    case MISHAP_NEWCOMER:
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

// Without waiting for the connection's turn.
static void send_message(const Machine *from, const Machine *to, Packet *message) {
    Packet nothing;
    packet_start(&nothing);
    rogue_post(from, to, message);
    rogue_send_payload(from, to, &nothing);
}

static void run_step(LiveGame *game, ByteReader *input, StepLimits *left) {
    Lan *lan = game->lan;
    const How how = (How)(read_u8(input) % (REQUEST + 1));
    const uint8_t route = read_u8(input);
    const uint8_t kind = read_u8(input);
    const ByteReader bytes = overlay_read(input);
    if (input->failed) {
        return;
    }
    const bool has_third = lan->machines[2] != game->searcher;
    Machine *member = lan->machines[(route & WITH_LAST_MEMBER) != 0 && has_third ? 2 : 1];
    Machine *from = (route & FROM_HOST) != 0 ? lan->host : member;
    Machine *to = (route & FROM_HOST) != 0 ? member : lan->host;
    const bool cut = (route & CUT) != 0;
    Packet packet;
    switch (how) {
    case SEND_RAW:
        rogue_inject(cut ? game->searcher : to, from->address, bytes.bytes, bytes.size);
        break;
    case SEND_GREETING:
        send_greeting(game, from, to, kind % COUNT_OF(game->greetings), bytes, cut);
        break;
    case SEND_MESSAGE:
        usual_message(member, kind, &packet);
        overlay(&packet, bytes, cut);
        send_message(from, to, &packet);
        break;
    case SEND_PAYLOAD:
        usual_payload(member, from == lan->host, kind, &packet);
        overlay(&packet, bytes, cut);
        rogue_send_payload(from, to, &packet);
        break;
    case LET_TIME_PASS:
        lan_run(lan, min_i32(kind, left->frames) * MOMENT_FRAME_MS);
        left->frames -= min_i32(kind, left->frames);
        break;
    case BEFALL:
        befall(from, left->mishaps ? (Mishap)(kind % (MISHAP_NEWCOMER + 1)) : MISHAP_READY);
        break;
    case REQUEST:
        request(from, kind, bytes);
        break;
    }
}

static void check_promises(const Machine *machine) {
    const RoomView *view = machine_view(machine);
    const bool closed = view->stage == ROOM_CLOSED;
    REQUIRE(closed == (view->failure != NET_NO_FAILURE));
    REQUIRE(!closed || view->reason.text[0] != '\0');
    REQUIRE(view->stage != ROOM_PLAYING || !machine_state(machine)->cheats);
    room_view_next_up(view);
    room_view_side_names(view, view->state.table, SIDE_RED);
    if (machine->match != NULL) {
        Message headline;
        Message detail;
        room_view_notice(view, match_header(machine->match), &headline, &detail);
        room_view_why_no_result(view);
    }
}

void rogue_steps_run(ByteReader input, StepLimits limits) {
    LiveGame *game = world_enter(&game_moments, read_u8(&input) % MOMENT_COUNT);
    Lan *lan = game->lan;
    fixed_random_go_on();
    while (limits.steps-- > 0 && reader_left(&input) > 0 && !input.failed) {
        run_step(game, &input, &limits);
    }
    lan_run(lan, limits.last_frames * MOMENT_FRAME_MS);
    browser_listen(&game->browser, lan->now_us);
    for (int32_t i = 0; i < lan->machine_count; i++) {
        if (machine_is_alive(lan->machines[i])) {
            check_promises(lan->machines[i]);
        }
    }
    world_leave(&game_moments, game);
}
