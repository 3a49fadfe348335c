// How a membership ends: by leaving, by a fault, or after waiting for a room that has gone quiet.
#include "client.h"

enum {
    CONNECT_WITHIN_MS = 10000,
    LOBBY_WAIT_MS = 30000,
    LAST_TICKS_MS = 1500, // for a match to run out after the host has gone
};

void membership_close(RoomClient *client, NetFailure failure, const char *reason) {
    if (client->view.stage == ROOM_CLOSED) {
        return;
    }
    if (client->table != NULL) {
        table_client_give_up(client->table);
    }
    client->view.stage = ROOM_CLOSED;
    client->view.failure = failure;
    client->view.reason = message_of("%s", reason);
    membership_refresh_view(client);
}

void membership_close_for_good(RoomClient *client, NetFailure failure, const char *reason) {
    membership_journal_end(client);
    membership_close(client, failure, reason);
}

static void say_goodbye(RoomClient *client, bool may_return) {
    Connection *connection = membership_connection(client);
    if (connection != NULL && client->view.stage != ROOM_CLOSED) {
        Packet message;
        write_flag(net_message_start(&message, NET_LEAVE), may_return);
        connection_post(connection, &message);
        connection_flush_last(connection, &client->time);
    }
}

void room_client_leave(RoomClient *client, bool may_return) {
    // A rejoin that has not got through is no reason to throw the match away.
    const RoomView *view = &client->view;
    const bool plays =
        membership_may_be_in_match(client) && table_client_view(client->table)->seats != 0;
    const bool unfinished = plays || view->is_host || (client->restored && !client->admitted) ||
                            tournament_is_still_in(&view->tournament, room_view_entrant(view));
    // Whatever closed the room has left the journal if it may still be of use.
    const bool returns =
        client->journal.kept && ((may_return && unfinished) || client->view.stage == ROOM_CLOSED);
    say_goodbye(client, returns);
    if (!returns) {
        membership_journal_end(client);
    }
    membership_close(client, NET_LEFT, "You left the room.");
}

void room_client_fail(RoomClient *client, NetFailure failure, const char *reason) {
    say_goodbye(client, false);
    membership_close_for_good(client, failure, reason);
}

static void give_up_match(RoomClient *client) {
    const int32_t wait_ms = client->view.state.settings.wait_ms;
    // It may be this machine that is cut off. Then the room has an ending for a rejoin to fetch.
    if (client->wait_is_over && !client->view.state.settings.party) {
        membership_journal_end(client);
    } else {
        membership_journal_note_timeout(client);
    }
    membership_close(
        client, NET_TIMED_OUT,
        message_of("%s did not come back within %s. The match has no result.",
                   client->view.state.settings.dedicated ? "The server" : client->view.host_name,
                   clock_text(wait_ms / 1000).text)
            .text);
}

// A party's host may be back later still, so the journal stays.
static void give_up_lobby(RoomClient *client, int32_t silence_ms) {
    const RoomSettings *settings = &client->view.state.settings;
    if (!settings->party) {
        membership_journal_end(client);
    }
    if (!settings->party || silence_ms > settings->wait_ms) {
        membership_close(client, NET_TIMED_OUT,
                         client->view.state.settings.dedicated ? "The server no longer answers."
                                                               : "The host no longer answers.");
    }
}

static Message explain_silence(const RoomClient *client) {
    const Transport *transport = client->services.transport;
    return transport->explain_silence != NULL
               ? transport->explain_silence(connector_pass(client->connector)->address)
               : message_of("No answer from the host.");
}

// A rejoin may come before the party's host is back.
static void give_up_connecting(RoomClient *client) {
    if (!client->view.state.settings.party) {
        membership_journal_end(client);
    }
    membership_close(client, NET_NO_ANSWER, explain_silence(client).text);
}

void membership_check_timeouts(RoomClient *client) {
    const bool in_match = membership_is_in_match(client);
    const int32_t silence_ms = ms_since(&client->time, client->heard_us);
    if (client->time.woke) {
        client->grace_until_us = client->time.now_us + ms_to_us(NET_GRACE_MS);
    }
    if (client->host_closed && (!in_match || silence_ms > LAST_TICKS_MS)) {
        membership_close_for_good(client, NET_HOST_LEFT,
                                  in_match ? "The host left, so the match has no result."
                                           : "The host closed the room.");
    } else if (!in_match && connector_found_another_room(client->connector)) {
        membership_close_for_good(client, NET_HOST_LEFT,
                                  client->view.state.settings.dedicated
                                      ? "That room has closed."
                                      : "The host has closed that room.");
    } else if (client->time.now_us < client->grace_until_us) {
        return;
    } else if (membership_may_be_in_match(client) &&
               silence_ms > client->view.state.settings.wait_ms) {
        give_up_match(client);
    } else if (!in_match && !client->admitted && silence_ms > CONNECT_WITHIN_MS) {
        give_up_connecting(client);
    } else if (!membership_may_be_in_match(client) && silence_ms > LOBBY_WAIT_MS) {
        give_up_lobby(client, silence_ms);
    }
}
