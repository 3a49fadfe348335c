// A dedicated server's front desk and a visitor's end of it, each from an other end that has made
// its handshake and then says anything. Each step is: how, a number, size, bytes.
#include <stdlib.h>
#include <string.h>

#include "content/rules_text.h"
#include "fuzz/fuzz.h"
#include "fuzz/small_content.h"
#include "net/dedicated/rude_visitor.h"
#include "net/fixed_random.h"
#include "net/listener.h"

enum {
    MAX_STEPS = 16,
    VISITORS = 2,
    ROOM_LIMIT = 2,
    STEP_MS = 40,
};

typedef enum {
    LETTER,
    LETTER_WITH_RULES,
    PIECE, // any message
    CALL_AGAIN,
    FROM_A_STRANGER, // with a good checksum, to the room of that number
    LET_TIME_PASS,
    RESTART,
    ANSWER, // to an honest visitor, from a desk that is not
} How;

typedef struct {
    ServerRig *rig;
    RudeVisitor visitors[VISITORS];
    Machine *stranger;
    size_t owed; // bytes that came from the stranger, less those that went there
} Fuzz;

static void check_answer(void *context, const Machine *from, const Machine *to,
                         const uint8_t *bytes, size_t size) {
    (void)bytes;
    Fuzz *fuzz = context;
    fuzz->owed += from == fuzz->stranger ? size : 0;
    if (to == fuzz->stranger && size > fuzz->owed) {
        abort();
    }
    fuzz->owed -= to == fuzz->stranger ? size : 0;
}

static void call(Fuzz *fuzz, RudeVisitor *visitor, Machine *from, uint8_t who) {
    rude_visitor_free(visitor);
    *visitor = rude_visitor_call(fuzz->rig, from, &(SecretKey){{who}});
}

static void send_with_rules(RudeVisitor *visitor, const Packet *packet) {
    Text rules = {0};
    rules_to_text(&small_content()->rules, &rules);
    letters_add(&visitor->letters, packet);
    letters_end(&visitor->letters, rules.bytes, rules.size);
    text_free(&rules);
}

static void send_greeting(Fuzz *fuzz, uint8_t room, const Packet *bytes) {
    Packet packet;
    write_bytes(packet_start(&packet), bytes->bytes, bytes->writer.size);
    greeting_finish(&packet, 0);
    const uint16_t number = room == 1 ? fuzz->rig->disk[0].number : room;
    lan_send(fuzz->stranger, net_address_in_room(fuzz->rig->machine->address, number), packet.bytes,
             packet.writer.size);
}

static bool knows_nobody(void *context, const PublicKey *member) {
    return context == member;
}

static void check_view(const DeskView *view) {
    Invite read = {0};
    const bool has_room = view->stage == DESK_SERVED && view->invite.room != 0;
    if ((has_room && (invite_find(invite_code(&view->invite).text, &read, NULL) != INVITE_FOUND ||
                      read.room != view->invite.room)) ||
        strchr(view->reason.text, '\n') != NULL) {
        abort();
    }
}

static void answer(Fuzz *fuzz, OrderKind kind, const Packet *letter) {
    ServerRig *rig = fuzz->rig;
    Machine *desk = server_rig_stranger(rig, NULL);
    Machine *from = server_rig_stranger(rig, NULL);
    const KeyPair pair = key_pair_from(&(SecretKey){{1}}, PAIR_OF_ROOM);
    Listener *listener = listener_create(&pair, &(ListenerHooks){.knows = knows_nobody});
    DeskOrder order = server_rig_open_order(rig);
    order.kind = kind;
    DeskClient *client = desk_client_create(&from->transport, &order, NULL);
    desk_client_connect(client, desk->address, rig->lan->now_us);
    Letters letters = {0};
    letters_send(&letters, letter);
    for (int32_t i = 0; i < 6; i++) {
        const NetTime time = {.now_us = rig->lan->now_us};
        ListenerEvent event;
        desk_client_update(client, time.now_us);
        while (listener_receive(listener, &desk->transport, &time, &event)) {
            if (event.connection != NULL) {
                letters_flush(&letters, event.connection, &time);
            }
        }
        server_rig_run(rig, STEP_MS);
    }
    check_view(desk_client_view(client));
    letters_free(&letters);
    desk_client_destroy(client);
    listener_destroy(listener);
}

static void run_step(Fuzz *fuzz, ByteReader *input) {
    const How how = (How)(read_u8(input) % (ANSWER + 1));
    const uint8_t number = read_u8(input);
    RudeVisitor *visitor = &fuzz->visitors[number % VISITORS];
    Connection *connection = connector_connection(visitor->connector);
    Packet packet;
    packet_start(&packet);
    for (int32_t left = read_u8(input); left > 0 && reader_left(input) > 0; left--) {
        write_u8(&packet.writer, read_u8(input));
    }
    switch (how) {
    case LETTER:
        letters_send(&visitor->letters, &packet);
        break;
    case LETTER_WITH_RULES:
        send_with_rules(visitor, &packet);
        break;
    case PIECE:
        if (connection != NULL && packet.writer.size > 0) {
            connection_post(connection, &packet);
        }
        break;
    case CALL_AGAIN:
        call(fuzz, visitor, visitor->machine, number / VISITORS % 4);
        break;
    case FROM_A_STRANGER:
        send_greeting(fuzz, number, &packet);
        break;
    case LET_TIME_PASS:
        server_rig_run(fuzz->rig, number * STEP_MS);
        break;
    case RESTART:
        server_rig_kill(fuzz->rig);
        server_rig_start(fuzz->rig);
        break;
    case ANSWER:
        answer(fuzz, (OrderKind)(number % (ORDER_QUICK + 1)), &packet);
        break;
    }
    for (int32_t i = 0; i < VISITORS; i++) {
        rude_visitor_run(&fuzz->visitors[i], fuzz->rig, 2 * STEP_MS);
    }
    // Whatever the desk has let in, it must be able to take up again.
    if (dedicated_census(fuzz->rig->server).rooms > ROOM_LIMIT ||
        strstr(text_string(&fuzz->rig->log), ": Not restored,") != NULL) {
        abort();
    }
}

// Under the limit on work, as rules from files are.
static const Rules *servers_rules(void) {
    static Rules rules;
    if (rules.mode_count == 0) {
        rules = small_content()->rules;
        rules_limit_work(&rules, NULL);
    }
    return &rules;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fixed_random_start();
    Fuzz fuzz = {.rig = server_rig_create(1, (LinkShape){0})};
    ServerRig *rig = fuzz.rig;
    rig->lan->content = small_content();
    rig->lan->tap = check_answer;
    rig->lan->tap_context = &fuzz;
    rig->options.rules = servers_rules();
    rig->options.rooms = ROOM_LIMIT;
    fuzz.stranger = server_rig_stranger(rig, NULL);
    server_rig_start(rig);
    for (int32_t i = 0; i < VISITORS; i++) {
        call(&fuzz, &fuzz.visitors[i], server_rig_stranger(rig, NULL), (uint8_t)i);
    }
    ByteReader input = reader_over(data, size);
    for (int32_t i = 0; i < MAX_STEPS && reader_left(&input) > 0 && !input.failed; i++) {
        run_step(&fuzz, &input);
    }
    for (int32_t i = 0; i < VISITORS; i++) {
        rude_visitor_free(&fuzz.visitors[i]);
    }
    server_rig_destroy(rig);
    return 0;
}
