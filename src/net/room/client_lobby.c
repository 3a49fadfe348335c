// What a member chooses and says between matches.
#include <string.h>

#include "base/utf8.h"
#include "client.h"

void membership_note_choices(RoomClient *client) {
    client->choices_sent = false;
    client->journaled.has_choices = false;
}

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
    membership_note_choices(client);
}

void room_client_set_choosing(RoomClient *client, bool choosing) {
    client->choices_sent &= client->is_choosing == choosing;
    client->is_choosing = choosing;
}

void room_client_set_people(RoomClient *client, int32_t people) {
    client->choices.people = clamp_i32(people, 0, NET_MAX_PEOPLE);
    membership_note_choices(client);
}

void room_client_watch(RoomClient *client, int32_t table) {
    if (client->choices.watch != table) {
        client->choices.watch = table;
        client->view.watch = table;
        membership_note_choices(client);
    }
}

// Of its own: a watcher always is.
static bool is_between_matches(const RoomClient *client) {
    return client->admitted && client->view.stage != ROOM_CLOSED &&
           (!membership_is_in_match(client) || table_client_view(client->table)->seats == 0);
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
    if (!is_between_matches(client) || text[0] == '\0' || unsaid->count == UNSAID_LINES ||
        !burst_take(&client->chat_paid_us, NET_CHAT_BURST, client->time.now_us)) {
        return false;
    }
    utf8_copy_clean(unsaid->lines[unsaid->count++], NET_CHAT_SIZE, text);
    return true;
}

static void post_choices(RoomClient *client, Connection *connection) {
    if (!client->choices_sent) {
        Packet message;
        ByteWriter *writer = net_message_start(&message, NET_CHOICES);
        choices_write(writer, &client->choices);
        write_flag(writer, client->is_choosing);
        client->choices_sent = connection_post(connection, &message);
    }
}

static void refuse(RoomView *view, const char *reason) {
    view->refusal = message_of("%s", reason);
    view->refusal_count++;
}

// In a room of one table, every player wants a seat.
static void follow_request_to_play(RoomClient *client, RoomRequestKind kind) {
    const bool asks = kind == REQUEST_SIT || kind == REQUEST_QUEUE || kind == REQUEST_CHALLENGE;
    if (asks && client->choices.people == 0) {
        room_client_set_people(client, 1);
    } else if (kind == REQUEST_STAND && !client->view.state.settings.party) {
        room_client_set_people(client, 0);
    }
}

void room_client_request(RoomClient *client, const RoomRequest *request) {
    Connection *connection = membership_connection(client);
    if (connection == NULL || !client->admitted) {
        return;
    }
    RoomRequest sent = *request;
    if (sent.kind == REQUEST_PASSWORD &&
        !password_key_from(sent.password, &connector_pass(client->connector)->room,
                           &sent.password_key)) {
        refuse(&client->view, "There was no memory to change the password.");
        return;
    }
    follow_request_to_play(client, sent.kind);
    post_choices(client, connection);
    Packet message;
    request_write(net_message_start(&message, NET_REQUEST), &sent);
    connection_post(connection, &message);
}

void membership_act_unattended(RoomClient *client) {
    const RoomView *view = &client->view;
    const RoomSettings *settings = &view->state.settings;
    const bool wants_first = client->services.auto_ready && view->match_count == 0;
    if (wants_first || (client->services.unattended && view->state.pairing != NONE)) {
        room_client_set_ready(client, true);
    }
    if (wants_first && settings->party && settings->play.format == FORMAT_FREE_PLAY &&
        client->admitted && view->people > 0 && view->seats == 0 && !client->has_queued) {
        client->has_queued = true;
        room_client_request(client, &(RoomRequest){.kind = REQUEST_QUEUE});
    }
}

void membership_take_refusal(RoomClient *client, ByteReader *message) {
    char reason[MESSAGE_SIZE];
    read_text(message, reason, sizeof reason);
    if (read_whole(message)) {
        refuse(&client->view, reason);
    }
}

// The view changes only when all that the room had is here, so that it never goes back in time.
void membership_take_events(RoomClient *client, ByteReader *message) {
    HeardEvents *events = &client->events;
    const TournamentPart part = tournament_part_read(message);
    const size_t size = reader_left(message);
    if (!message->failed && part.offset == 0) {
        text_cut(&events->bytes, 0);
        events->applied = 0;
    }
    if (message->failed || size == 0 || (size_t)part.offset != events->bytes.size ||
        size > (size_t)(part.size - part.offset)) {
        return;
    }
    text_add_bytes(&events->bytes, (const char *)read_bytes(message, size), size);
    if (events->bytes.size == (size_t)part.size) {
        if (events->applied == 0) {
            client->view.tournament = (Tournament){0};
        }
        ByteReader fresh = reader_over((const uint8_t *)events->bytes.bytes + events->applied,
                                       events->bytes.size - events->applied);
        tournament_replay(&client->view.tournament, &fresh);
        events->applied = events->bytes.size;
    }
}

// A line comes again on a new connection, in case it was lost with the old one.
void membership_take_chat(RoomClient *client, ByteReader *message) {
    RoomView *view = &client->view;
    const int32_t serial = read_count(message);
    ChatLine line;
    if (chat_line_read(message, &line) && serial > client->last_chat_serial) {
        client->last_chat_serial = serial;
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

void membership_post_changes(RoomClient *client, Connection *connection) {
    post_choices(client, connection);
    post_lines(&client->unsaid, connection);
}
