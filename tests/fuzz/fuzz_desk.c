// A dedicated server's front desk and a visitor's end of it, each from an other end that has made
// its handshake and then says anything, and a room's files there.
//
// The first byte says whether a room is open. Each step is then: how, a number, and an overlay
// (overlay.h).
//
// Must reach: order_read rooms_open quick_join listing_read ticket_read room_card_read
// Must reach: room_server_restore
#include <string.h>

#include "content/rules_text.h"
#include "fuzz/fuzz.h"
#include "fuzz/journal_edits.h"
#include "fuzz/overlay.h"
#include "fuzz/small_content.h"
#include "fuzz/worlds.h"
#include "net/dedicated/rude_visitor.h"
#include "net/fixed_random.h"
#include "net/listener.h"

enum {
    MAX_STEPS = 8,
    VISITORS = 2,
    ROOM_LIMIT = 2,
    STEP_MS = 20,
    CUT = 0x80, // in a step's number
};

typedef enum {
    ORDER,
    ORDER_AND_RULES,
    PIECE, // any message
    CALL_AGAIN,
    FROM_A_STRANGER, // with a good checksum, to the room of that number
    LET_TIME_PASS,
    RESTART, // after an edit of the room's card, if there are bytes for one
    ANSWER,  // to an honest visitor, from a desk that is not
} How;

typedef struct {
    ServerRig *rig;
    RudeVisitor visitors[VISITORS];
    Machine *stranger;
    size_t owed; // bytes that came from the stranger, less those that went there
    bool tampered;
} Fuzz;

static void check_answer(void *context, const Machine *from, const Machine *to,
                         const uint8_t *bytes, size_t size) {
    (void)bytes;
    Fuzz *fuzz = context;
    fuzz->owed += from == fuzz->stranger ? size : 0;
    REQUIRE(to != fuzz->stranger || size <= fuzz->owed);
    fuzz->owed -= to == fuzz->stranger ? size : 0;
}

static void call(Fuzz *fuzz, RudeVisitor *visitor, Machine *from, uint8_t who) {
    rude_visitor_free(visitor);
    *visitor = rude_visitor_call(fuzz->rig, from, &(SecretKey){{who}});
}

static void send_order(Fuzz *fuzz, RudeVisitor *visitor, uint8_t number, ByteReader bytes,
                       bool with_rules) {
    DeskOrder order = server_rig_open_order(fuzz->rig);
    order.kind = (OrderKind)(number / VISITORS % (ORDER_QUICK + 1));
    order.listed = true;
    memcpy(order.mode_id, small_content()->rules.modes[0].id, ID_SIZE);
    Packet packet;
    order_write(packet_start(&packet), &order, &(PasswordKey){0});
    overlay(&packet, bytes, (number & CUT) != 0);
    Text rules = {0};
    if (with_rules) {
        rules_to_text(&small_content()->rules, &rules);
    }
    letters_add(&visitor->letters, &packet);
    letters_end(&visitor->letters, text_string(&rules), rules.size);
    text_free(&rules);
}

static void send_piece(const RudeVisitor *visitor, ByteReader bytes) {
    Connection *connection = connector_connection(visitor->connector);
    Packet packet;
    write_bytes(packet_start(&packet), bytes.bytes, bytes.size);
    if (connection != NULL && bytes.size > 0) {
        connection_post(connection, &packet);
    }
}

static void send_greeting(Fuzz *fuzz, uint8_t room, ByteReader bytes) {
    Packet packet;
    write_bytes(packet_start(&packet), bytes.bytes, bytes.size);
    greeting_finish(&packet, 0);
    const uint16_t number = room == 1 ? fuzz->rig->disk[0].number : room;
    lan_send(fuzz->stranger, net_address_in_room(fuzz->rig->machine->address, number), packet.bytes,
             packet.writer.size);
}

static void restart(Fuzz *fuzz, ByteReader edit) {
    server_rig_kill(fuzz->rig);
    if (edit.size > 0 && fuzz->rig->disk[0].number != 0) {
        fuzz->tampered = true;
        journal_edit(&fuzz->rig->disk[0].files[DEDICATED_FILES - 1], &edit);
    }
    server_rig_start(fuzz->rig);
}

static void write_listing(ByteWriter *writer) {
    static const DeskListing listing = {
        .mode_count = 1, .room_count = 1, .rooms = {{.room = 1, .secret = {1}, .owner = "Ada"}}};
    Letters letters = {0};
    listing_send(&letters, &listing);
    // It is one piece, after its size, its kind and its flag.
    write_bytes(writer, letters.outgoing.bytes + 4, letters.outgoing.size - 4);
    letters_free(&letters);
}

static void write_answer(Form form, ByteWriter *writer) {
    if (form == FORM_LISTING) {
        write_listing(writer);
        return;
    }
    write_count(writer, (int32_t)form);
    if (form == FORM_WELCOME) {
        write_u64(writer, 0);
        write_bytes(writer, (PublicKey){{0}}.bytes, KEY_SIZE);
    } else if (form == FORM_QUEUED) {
        write_count(writer, 1);
    } else if (form == FORM_TICKET) {
        ticket_write(writer, &(DeskTicket){.room = 1, .secret = {1}});
    } else {
        write_text(writer, "No.");
    }
}

static bool knows_nobody(void *context, const PublicKey *member) {
    return context == member;
}

static void check_view(const DeskView *view) {
    Invite read = {0};
    const bool has_room = view->stage == DESK_SERVED && view->invite.room != 0;
    REQUIRE(!has_room ||
            (invite_find(invite_code(&view->invite).text, &read, NULL) == INVITE_FOUND &&
             read.room == view->invite.room));
    REQUIRE(strchr(view->reason.text, '\n') == NULL);
}

static void answer(Fuzz *fuzz, uint8_t number, ByteReader bytes) {
    ServerRig *rig = fuzz->rig;
    Machine *desk = server_rig_stranger(rig, NULL);
    Machine *from = server_rig_stranger(rig, NULL);
    const KeyPair pair = key_pair_from(&(SecretKey){{1}}, PAIR_OF_ROOM);
    Listener *listener = listener_create(&pair, &(ListenerHooks){.knows = knows_nobody});
    DeskOrder order = server_rig_open_order(rig);
    order.kind = (OrderKind)(number % (ORDER_QUICK + 1));
    DeskClient *client = desk_client_create(&from->transport, &order, NULL);
    desk_client_connect(client, desk->address, rig->lan->now_us);
    Letters letters = {0};
    Packet letter;
    write_answer((Form)(number / (ORDER_QUICK + 1) % (FORM_REFUSAL + 1)), packet_start(&letter));
    overlay(&letter, bytes, (number & CUT) != 0);
    letters_send(&letters, &letter);
    for (int32_t i = 0; i < 6; i++) {
        const NetTime time = {.now_us = rig->lan->now_us};
        ListenerEvent event;
        desk_client_update(client, time.now_us);
        while (listener_receive(listener, &desk->transport, &time, &event)) {
            if (event.connection != NULL) {
                letters_flush(&letters, event.connection, &time);
            }
        }
        lan_run(rig->lan, 2 * STEP_MS);
    }
    check_view(desk_client_view(client));
    letters_free(&letters);
    desk_client_destroy(client);
    listener_destroy(listener);
}

// At a stroke, since no machine here has frames of its own. It reaches past every wait.
static void let_time_pass(Lan *lan, uint8_t number) {
    lan->now_us += ms_to_us(number * number * STEP_MS);
    for (int32_t i = 0; i < lan->machine_count; i++) {
        lan->machines[i]->next_frame_us = lan->now_us;
    }
}

// Only right after a line's subject, since a visitor's words may be quoted further on.
static bool has_lost_a_room(const char *log) {
    static const char news[] = ": Not restored,";
    for (const char *line = log; line != NULL; line = strchr(line + 1, '\n')) {
        const char *colon = strchr(line, ':');
        if (colon == NULL || strncmp(colon, news, sizeof news - 1) == 0) {
            return colon != NULL;
        }
    }
    return false;
}

static void run_step(Fuzz *fuzz, ByteReader *input) {
    const How how = (How)(read_u8(input) % (ANSWER + 1));
    const uint8_t number = read_u8(input);
    RudeVisitor *visitor = &fuzz->visitors[number % VISITORS];
    const ByteReader bytes = overlay_read(input);
    switch (how) {
    case ORDER:
    case ORDER_AND_RULES:
        send_order(fuzz, visitor, number, bytes, how == ORDER_AND_RULES);
        break;
    case PIECE:
        send_piece(visitor, bytes);
        break;
    case CALL_AGAIN:
        call(fuzz, visitor, visitor->machine, number / VISITORS % 4);
        break;
    case FROM_A_STRANGER:
        send_greeting(fuzz, number, bytes);
        break;
    case LET_TIME_PASS:
        let_time_pass(fuzz->rig->lan, number);
        break;
    case RESTART:
        restart(fuzz, bytes);
        break;
    case ANSWER:
        answer(fuzz, number, bytes);
        break;
    }
    for (int32_t i = 0; i < VISITORS; i++) {
        rude_visitor_run(&fuzz->visitors[i], fuzz->rig, STEP_MS);
    }
    REQUIRE(dedicated_census(fuzz->rig->server).rooms <= ROOM_LIMIT);
    // Whatever the desk has let in, it must be able to take up again.
    REQUIRE(fuzz->tampered || !has_lost_a_room(text_string(&fuzz->rig->log)));
}

static void *build(int32_t rooms) {
    Fuzz *fuzz = calloc(1, sizeof *fuzz);
    REQUIRE(fuzz != NULL);
    ServerRig *rig = server_rig_create(1, (LinkShape){0});
    fuzz->rig = rig;
    rig->lan->content = small_content();
    rig->lan->tap = check_answer;
    rig->lan->tap_context = fuzz;
    rig->options.rules = &small_content()->rules;
    rig->options.rooms = ROOM_LIMIT;
    fuzz->stranger = server_rig_stranger(rig, NULL);
    server_rig_start(rig);
    if (rooms > 0) {
        DeskOrder order = server_rig_open_order(rig);
        order.listed = true;
        server_rig_visit(rig, server_rig_stranger(rig, NULL), &order);
    }
    for (int32_t i = 0; i < VISITORS; i++) {
        call(fuzz, &fuzz->visitors[i], server_rig_stranger(rig, NULL), (uint8_t)i);
    }
    REQUIRE(dedicated_census(rig->server).rooms == rooms);
    return fuzz;
}

static void destroy(void *world) {
    Fuzz *fuzz = world;
    for (int32_t i = 0; i < VISITORS; i++) {
        rude_visitor_free(&fuzz->visitors[i]);
    }
    server_rig_destroy(fuzz->rig);
    free(fuzz);
}

static const Worlds servers = {2, build, destroy};

FUZZ_WORLDS(servers)

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    ByteReader input = reader_over(data, size);
    Fuzz *fuzz = world_enter(&servers, read_u8(&input) % servers.count);
    fixed_random_go_on();
    for (int32_t i = 0; i < MAX_STEPS && reader_left(&input) > 0 && !input.failed; i++) {
        run_step(fuzz, &input);
    }
    world_leave(&servers, fuzz);
    return 0;
}
