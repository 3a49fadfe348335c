// One visit to the desk.
#include <stdlib.h>
#include <string.h>

#include "content/rules_text.h"
#include "forms.h"

enum {
    CONNECT_WITHIN_MS = 10000,
    SILENT_FOR_MS = 30000, // once it has answered; long enough for a restart
};

struct DeskClient {
    Transport transport;
    NetTime time;
    RoomPass pass; // to the desk
    Connector *connector;
    Letters letters;
    bool welcomed;
    int64_t heard_us;

    DeskOrder order; // without its pointers
    Text tail;       // of its letter: the pack, and then the rules
    uint64_t rules_hash;
    char password[NET_PASSWORD_SIZE];
    PasswordKey password_key;

    DeskTicket ticket;
    DeskView view;
};

static bool copy_order(DeskClient *client, const DeskOrder *order, Error *error) {
    const RoomOptions *room = &order->room;
    client->order = *order;
    client->order.room.rules = NULL;
    client->order.room.password = NULL;
    client->order.room.pack = (PackBytes){0};
    if (order->kind != ORDER_OPEN) {
        return true;
    }
    Pack pack;
    if (!pack_read(room->pack, &pack, error)) {
        return false;
    }
    strncat(client->password, room->password != NULL ? room->password : "", NET_PASSWORD_SIZE - 1);
    pack_write(&pack, DESK_MAX_PACK, &client->tail);
    client->order.room.pack.size = client->tail.size;
    client->rules_hash = rules_hash(room->rules);
    rules_to_text(room->rules, &client->tail);
    const size_t size = client->tail.size - client->order.room.pack.size;
    if (size > DESK_MAX_RULES) {
        return error_set(error, "these rules take %d KB, and a server accepts %d KB",
                         (int)(size / 1024 + 1), DESK_MAX_RULES / 1024);
    }
    return !client->tail.failed || error_set(error, "out of memory");
}

DeskClient *desk_client_create(const Transport *transport, const DeskOrder *order, Error *error) {
    DeskClient *client = calloc(1, sizeof *client);
    if (client == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    client->transport = *transport;
    client->transport.send_around = NULL; // a server does not move
    client->pass.seed = secret_key_random();
    if (!copy_order(client, order, error)) {
        desk_client_destroy(client);
        return NULL;
    }
    return client;
}

static void hang_up(DeskClient *client) {
    Connection *connection =
        client->connector != NULL ? connector_connection(client->connector) : NULL;
    // In the middle of an order, a goodbye would be taken for its end.
    if (connection != NULL && letters_are_posted(&client->letters)) {
        letters_end(&client->letters, "", 0);
        letters_flush_last(&client->letters, connection, &client->time);
    }
    letters_free(&client->letters);
    connector_destroy(client->connector);
    client->connector = NULL;
}

void desk_client_destroy(DeskClient *client) {
    if (client != NULL) {
        hang_up(client);
        text_free(&client->tail);
        free(client);
    }
}

static bool is_over(const DeskClient *client) {
    return client->view.stage == DESK_SERVED || client->view.stage == DESK_FAILED;
}

void desk_client_fail(DeskClient *client, NetFailure failure, const char *reason) {
    client->view.stage = DESK_FAILED;
    client->view.failure = failure;
    client->view.reason = message_of("%s", reason);
}

static void call_desk(DeskClient *client) {
    connector_destroy(client->connector);
    client->connector =
        connector_create(&client->transport, &client->pass, NULL, client->time.now_us);
    if (client->connector == NULL) {
        desk_client_fail(client, NET_UNUSABLE, "There is no memory for a connection.");
    }
}

void desk_client_connect(DeskClient *client, NetAddress server, int64_t now_us) {
    client->pass.address = server;
    client->view.invite.address = (Address){(uint32_t)server.machine, server.port};
    client->time.now_us = now_us;
    client->heard_us = now_us;
    call_desk(client);
}

static AddressText server_text(const DeskClient *client) {
    return address_text(client->view.invite.address);
}

static void refuse_host(DeskClient *client) {
    desk_client_fail(client, NET_UNUSABLE,
                     message_of("%s is a player's own room, and not a dedicated server.",
                                server_text(client).text)
                         .text);
}

static void send_order(DeskClient *client, ByteReader *welcome) {
    const uint64_t servers_rules = read_u64(welcome);
    PublicKey room;
    key_read(welcome, room.bytes);
    if (!read_whole(welcome) || client->welcomed) {
        welcome->failed = true;
        return;
    }
    if (!password_key_from(client->password, &room, &client->password_key)) {
        desk_client_fail(client, NET_UNUSABLE, "There is no memory to set the password.");
        return;
    }
    Packet order;
    order_write(packet_start(&order), &client->order, &client->password_key);
    letters_add(&client->letters, &order);
    letters_end(&client->letters, text_string(&client->tail),
                client->rules_hash != servers_rules ? client->tail.size
                                                    : client->order.room.pack.size);
    client->welcomed = true;
}

static void take_ticket(DeskClient *client, ByteReader *letter) {
    Invite *invite = &client->view.invite;
    client->ticket = ticket_read(letter);
    invite->room = client->ticket.room;
    invite->secret = client->ticket.secret;
    if (client->ticket.public_ip != 0) {
        invite->address.ip = client->ticket.public_ip;
    }
}

static void read_letter(DeskClient *client, ByteReader *letter) {
    DeskView *view = &client->view;
    const Form form = (Form)read_below(letter, FORM_REFUSAL + 1);
    char reason[REFUSAL_SIZE];
    switch (form) {
    case FORM_WELCOME:
        send_order(client, letter);
        break;
    case FORM_QUEUED:
        view->stage = DESK_QUEUED;
        view->missing = read_below(letter, MAX_SEATS + 1);
        letter->failed |= client->order.kind != ORDER_QUICK;
        break;
    case FORM_TICKET:
        view->stage = DESK_SERVED;
        take_ticket(client, letter);
        letter->failed |= client->order.kind == ORDER_LIST;
        break;
    case FORM_LISTING:
        view->stage = DESK_SERVED;
        listing_read(letter, &view->listing);
        letter->failed |= client->order.kind != ORDER_LIST;
        break;
    case FORM_REFUSAL:
        read_text(letter, reason, sizeof reason);
        desk_client_fail(client, NET_TURNED_AWAY, reason);
        break;
    }
}

static void take_letters(DeskClient *client, Connection *connection) {
    while (!is_over(client)) {
        ByteReader letter = {.failed = true};
        const LetterNews news =
            letters_take(&client->letters, connection, MAX_ANSWER_BYTES, &letter);
        if (news == LETTER_NONE) {
            return;
        }
        if (news == LETTER_WHOLE) {
            read_letter(client, &letter);
        }
        if (news == LETTER_FOREIGN) {
            refuse_host(client);
        } else if (!read_whole(&letter)) {
            desk_client_fail(client, NET_UNUSABLE, "The server's answer makes no sense.");
        }
    }
}

static void receive(DeskClient *client) {
    ConnectorEvent event;
    for (int32_t i = 0; i < MAX_DATAGRAMS_PER_UPDATE && !is_over(client) &&
                        connector_receive(client->connector, &client->time, &event);
         i++) {
        Connection *connection = connector_connection(client->connector);
        if (event.reconnected) {
            letters_free(&client->letters);
            client->welcomed = false;
        }
        if (connection != NULL) {
            take_letters(client, connection);
        }
        if (connection != NULL && client->welcomed) {
            client->heard_us = connection_heard_us(connection);
        }
    }
}

static void check_timeouts(DeskClient *client) {
    const bool queued = client->view.stage == DESK_QUEUED;
    const bool late =
        ms_since(&client->time, client->heard_us) > (queued ? SILENT_FOR_MS : CONNECT_WITHIN_MS);
    const bool unwelcomed =
        !queued && !client->welcomed && connector_connection(client->connector) != NULL;
    Error reason;
    const ConnectorState state = connector_state(client->connector, &reason);
    if (state == CONNECTOR_NEEDS_PASSWORD || (late && unwelcomed)) {
        refuse_host(client);
    } else if (state != CONNECTOR_TRYING) {
        desk_client_fail(client,
                         state == CONNECTOR_WRONG_VERSION ? NET_WRONG_VERSION : NET_TURNED_AWAY,
                         reason.message);
    } else if (late) {
        desk_client_fail(
            client, NET_NO_ANSWER,
            message_of("No answer from the server at %s. Check the address, that the server is "
                       "running, and that its firewall lets UDP port %d through.",
                       server_text(client).text, client->pass.address.port)
                .text);
    } else if (connector_found_another_room(client->connector)) {
        call_desk(client); // the server has been restarted
    }
}

void desk_client_update(DeskClient *client, int64_t now_us) {
    net_time_advance(&client->time, now_us);
    if (client->connector == NULL) {
        return;
    }
    client->heard_us += client->time.woke ? client->time.elapsed_us : 0;
    receive(client);
    if (!is_over(client)) {
        connector_update(client->connector, &client->time);
        check_timeouts(client);
    }
    if (is_over(client)) {
        hang_up(client);
    } else if (connector_connection(client->connector) != NULL) {
        letters_flush(&client->letters, connector_connection(client->connector), &client->time);
    }
}

const DeskView *desk_client_view(const DeskClient *client) {
    return &client->view;
}

RoomPass desk_client_pass(const DeskClient *client) {
    const DeskTicket *ticket = &client->ticket;
    return (RoomPass){.seed = client->pass.seed,
                      .address = net_address_in_room(client->pass.address, ticket->room),
                      .room_known = true,
                      .room = ticket->key,
                      .password = client->password_key,
                      .invite = ticket->secret};
}
