BEGIN TRANSACTION;
CREATE TABLE links (token TEXT PRIMARY KEY, table_id INTEGER NOT NULL, player INTEGER);
INSERT INTO "links" VALUES('zoe-1',1,0);
INSERT INTO "links" VALUES('bo-1',1,1);
INSERT INTO "links" VALUES('spectators-1',1,NULL);
INSERT INTO "links" VALUES('zoe-2',2,0);
INSERT INTO "links" VALUES('bo-2',2,1);
INSERT INTO "links" VALUES('spectators-2',2,NULL);
CREATE TABLE tables (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        settings TEXT NOT NULL,
        save TEXT NOT NULL,
        bot_to_act INTEGER NOT NULL,
        created TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        updated TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
    , stand_ins TEXT NOT NULL DEFAULT '[]', rematch INTEGER);
INSERT INTO "tables" VALUES(1,'{"players": [{"name": "Zo\u00eb", "bot": null}, {"name": "Bo", "bot": null}, {"name": "Gong", "bot": "skilled"}], "rounds": 1, "odds": false, "hints": true, "bid_bonus": 10, "lead_ban": false}','{
  "format": "xylotar",
  "version": 2,
  "rules": {"players": 3, "rounds": 1, "max_extra_rounds": null, "sorter_recall": false, "two_player": null, "bid_bonus": 10, "lead_ban": false},
  "leader": 0,
  "seed": "frozen",
  "deals": [
    [
      ["yellow 8", "green 7", "yellow 7", "green 6", "blue 5", "green 4", "purple 4", "purple 3", "yellow 3", "yellow 2", "teal 2", "blue 2", "green 2"],
      ["yellow 6", "teal 6", "blue 4", "pink 3", "blue 3", "purple 2", "purple 1", "yellow 1", "green 0", "yellow 0", "purple 0", "pink 0", "blue 0"],
      ["green 5", "teal 5", "yellow 5", "teal 4", "yellow 4", "green 3", "teal 3", "pink 2", "pink 1", "green 1", "blue 1", "teal 1", "teal 0"]
    ]
  ],
  "actions": [
    "play 0", "pass", "play 9", "pass", "play 2", "pass", "play 7", "pass",
    "play 10", "pass", "play 11", "pass", "play 9", "pass", "play 0", "pass",
    "play 4", "pass", "play 7", "pass", "play 0", "pass", "play 2", "pass",
    "play 10", "pass", "play 1", "pass", "play 1", "pass", "play 4", "pass",
    "play 10", "pass", "play 4", "pass", "play 1", "pass", "play 8", "pass",
    "play 5", "pass", "play 3", "pass", "play 5", "pass", "play 9", "pass",
    "play 6", "pass", "play 6", "pass", "play 12", "pass", "play 11", "pass",
    "play 2", "pass", "play 7", "pass", "play 3", "pass", "play 8", "pass",
    "play 8", "pass", "play 5", "play 12", "play 3"
  ]
}
',0,'2026-12-25 09:17:12','2026-12-25 09:17:12','[]',2);
INSERT INTO "tables" VALUES(2,'{"players": [{"name": "Zo\u00eb", "bot": null}, {"name": "Bo", "bot": null}, {"name": "Gong", "bot": "skilled"}], "rounds": 1, "odds": false, "hints": true, "bid_bonus": 10, "lead_ban": false}','{
  "format": "xylotar",
  "version": 2,
  "rules": {"players": 3, "rounds": 1, "max_extra_rounds": null, "sorter_recall": false, "two_player": null, "bid_bonus": 10, "lead_ban": false},
  "leader": 0,
  "seed": "frozen again",
  "deals": [
    [
      ["green 6", "yellow 5", "blue 5", "teal 4", "yellow 4", "purple 4", "purple 3", "pink 3", "teal 3", "purple 2", "green 1", "teal 1", "yellow 1"],
      ["green 7", "green 5", "yellow 3", "green 3", "green 2", "blue 2", "pink 2", "yellow 2", "pink 1", "blue 1", "purple 0", "green 0", "blue 0"],
      ["yellow 8", "yellow 7", "teal 6", "yellow 6", "teal 5", "blue 4", "green 4", "blue 3", "teal 2", "purple 1", "pink 0", "teal 0", "yellow 0"]
    ]
  ],
  "actions": [
    "play 0"
  ]
}
',0,'2026-12-25 09:17:12','2026-12-25 09:17:12','[1]',NULL);
CREATE INDEX links_by_table ON links (table_id);
COMMIT;
PRAGMA application_id = 2021223535;
PRAGMA user_version = 2;
