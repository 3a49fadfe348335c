// What a member chooses and says between matches.
#include <string.h>

#include "base/utf8.h"
#include "client.h"

void room_client_set_person(RoomClient *client, int32_t person, RoomPerson choice) {
    PersonChoice *chosen = &client->choices.persons[person];
    if (choice.name != NULL) {
        utf8_copy_clean(chosen->name, sizeof chosen->name, choice.name);
    }
    if (choice.deck != NULL) {
        chosen->deck.count = 0;
    }
    for (const char *ids = choice.deck;
         ids != NULL && *ids != '\0' && chosen->deck.count < MAX_DECK;) {
        const size_t length = strcspn(ids, ",");
        chosen->deck.cards[chosen->deck.count++] = card_id_hash(ids, length);
        ids += length + (ids[length] == ',' ? 1 : 0);
    }
    client->choices_sent = false;
}

void room_client_set_people(RoomClient *client, int32_t people) {
    if (client->choices.people > 0) {
        client->choices.people = clamp_i32(people, 1, NET_MAX_PEOPLE);
        client->view.people = client->choices.people;
        client->choices_sent = false;
    }
}

static bool is_between_matches(const RoomClient *client) {
    return client->admitted && client->view.stage != ROOM_CLOSED && !membership_is_in_match(client);
}

void room_client_set_ready(RoomClient *client, bool ready) {
    const RoomState *state = &client->view.state;
    const int32_t ready_for = ready ? state->revision : 0;
    if (is_between_matches(client) && !state->playing && client->view.seats != 0 &&
        client->choices.ready_for != ready_for) {
        client->choices.ready_for = ready_for;
        client->choices_sent = false;
        client->view.ready = ready;
    }
}

bool room_client_say(RoomClient *client, const char *text) {
    Unsaid *unsaid = &client->unsaid;
    if (!is_between_matches(client) || text[0] == '\0' || unsaid->count == UNSAID_LINES) {
        return false;
    }
    utf8_copy_clean(unsaid->lines[unsaid->count++], NET_CHAT_SIZE, text);
    return true;
}

void room_client_request(RoomClient *client, const RoomRequest *request) {
    Connection *connection = membership_connection(client);
    if (connection != NULL && client->admitted) {
        Packet message;
        request_write(net_message_start(&message, NET_REQUEST), request);
        connection_post(connection, &message);
    }
}

// A line comes again on a new connection, in case it was lost with the old one.
void lobby_take_chat(RoomClient *client, ByteReader *message) {
    RoomView *view = &client->view;
    const int32_t serial = read_count(message);
    ChatLine line;
    if (chat_line_read(message, &line) && serial > client->last_line) {
        client->last_line = serial;
        view->chat[view->chat_count++ % NET_CHAT_LINES] = line;
    }
}

static void post_lines(Unsaid *unsaid, Connection *connection) {
    if (unsaid->posted > 0 && connection_is_delivered(connection)) {
        unsaid->count -= unsaid->posted;
        unsaid->first_serial += (uint32_t)unsaid->posted;
        memmove(unsaid->lines, unsaid->lines + unsaid->posted,
                (size_t)unsaid->count * NET_CHAT_SIZE);
        unsaid->posted = 0;
    }
    for (; unsaid->posted < unsaid->count; unsaid->posted++) {
        Packet message;
        ByteWriter *writer = net_message_start(&message, NET_SAY);
        write_u32(writer, unsaid->first_serial + (uint32_t)unsaid->posted);
        write_text(writer, unsaid->lines[unsaid->posted]);
        if (!connection_post(connection, &message)) {
            return;
        }
    }
}

void lobby_flush(RoomClient *client, Connection *connection) {
    if (!client->choices_sent) {
        Packet message;
        choices_write(net_message_start(&message, NET_CHOICES), &client->choices);
        client->choices_sent = connection_post(connection, &message);
    }
    post_lines(&client->unsaid, connection);
}
