// Fetches the room's pack of mods, unless this program has the same. A match that is dealt
// first has its rules and looks in its header.
#include <stdlib.h>

#include "client.h"
#include "content/unpack.h"

// With the room's rules and looks at hand, a match's header need not be fetched.
static void prepare_for_headers(RoomClient *client, PackBytes bytes, bool is_own) {
    HeardPack *heard = &client->pack;
    Pack pack;
    pack_read(bytes, &pack, NULL);
    pack_write_looks(&pack, &heard->looks);
    heard->rules = is_own ? NULL : malloc(sizeof *heard->rules);
    if (heard->rules != NULL &&
        (!unpack_rules(&pack, heard->rules, NULL) ||
         rules_hash(heard->rules) != client->view.state.settings.rules_hash)) {
        free(heard->rules);
        heard->rules = NULL;
    }
}

static void deliver(RoomClient *client, PackBytes bytes, bool is_own) {
    RoomView *view = &client->view;
    view->pack_stage = PACK_HERE;
    view->pack_percent = WHOLE;
    view->pack = bytes;
    prepare_for_headers(client, bytes, is_own);
    view->pack_rules = client->pack.rules;
}

// A room has one pack for life, so its first word on that stands.
void pack_fetch_follow_state(RoomClient *client) {
    const RoomSettings *settings = &client->view.state.settings;
    const PackBytes own = client->services.pack;
    if (client->view.pack_stage != PACK_NONE || settings->pack_size == 0) {
        return;
    }
    client->pack.size = (size_t)settings->pack_size;
    client->pack.hash = settings->pack_hash;
    client->view.pack_stage = PACK_COMING;
    if (own.size == client->pack.size && pack_hash(own) == client->pack.hash) {
        deliver(client, own, true);
    }
}

void pack_fetch_ask(RoomClient *client, Connection *connection) {
    HeardPack *heard = &client->pack;
    if (client->view.pack_stage == PACK_COMING && !heard->asked) {
        Packet message;
        write_count(net_message_start(&message, NET_WANT_PACK), (int32_t)heard->bytes.size);
        heard->asked = connection_post(connection, &message);
    }
}

void pack_fetch_take_piece(RoomClient *client, ByteReader *message) {
    HeardPack *heard = &client->pack;
    RoomView *view = &client->view;
    const size_t offset = (size_t)read_count(message);
    const size_t size = reader_left(message);
    if (view->pack_stage != PACK_COMING || message->failed || offset != heard->bytes.size ||
        size == 0 || size > heard->size - offset) {
        return;
    }
    text_add_bytes(&heard->bytes, (const char *)read_bytes(message, size), size);
    view->pack_percent = scale_i32(WHOLE, (int32_t)heard->bytes.size, (int32_t)heard->size);
    if (heard->bytes.size < heard->size && !heard->bytes.failed) {
        return;
    }
    if (pack_hash(pack_bytes_of(&heard->bytes)) == heard->hash) {
        deliver(client, pack_bytes_of(&heard->bytes), false);
    } else {
        view->pack_stage = PACK_LOST;
        text_free(&heard->bytes);
    }
}

void pack_fetch_free(HeardPack *heard) {
    text_free(&heard->bytes);
    text_free(&heard->looks);
    free(heard->rules);
}
