BEGIN TRANSACTION;
CREATE TABLE links (token TEXT PRIMARY KEY, table_id INTEGER NOT NULL, player INTEGER);
INSERT INTO "links" VALUES('zoe',1,0);
INSERT INTO "links" VALUES('bo',1,1);
INSERT INTO "links" VALUES('cy',1,2);
INSERT INTO "links" VALUES('spectators',1,NULL);
CREATE TABLE tables (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        settings TEXT NOT NULL,
        save TEXT NOT NULL,
        bot_to_act INTEGER NOT NULL,
        created TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
        updated TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
    , stand_ins TEXT NOT NULL DEFAULT '[]', rematch INTEGER, stand_in_plies TEXT NOT NULL DEFAULT '[]');
INSERT INTO "tables" VALUES(1,'{"players": [{"name": "Zo\u00eb", "bot": null}, {"name": "Bo", "bot": null}, {"name": "Cy", "bot": null}], "rounds": 1, "odds": false, "hints": true, "bid_bonus": 5, "lead_ban": true}','{
  "format": "xylotar",
  "version": 3,
  "rules": {"players": 3, "rounds": 1, "max_extra_rounds": null, "sorter_recall": false, "two_player": null, "bid_bonus": 5, "lead_ban": true},
  "leader": 0,
  "seed": "frozen a third time",
  "revision": 0,
  "deals": [
    [
      ["yellow 8", "green 7", "green 6", "green 5", "teal 5", "blue 3", "purple 3", "green 2", "purple 2", "teal 2", "green 1", "blue 1", "pink 1"],
      ["yellow 7", "teal 6", "blue 4", "purple 4", "green 3", "yellow 3", "teal 3", "yellow 2", "yellow 1", "teal 1", "pink 0", "blue 0", "yellow 0"],
      ["yellow 6", "blue 5", "yellow 5", "green 4", "yellow 4", "teal 4", "pink 3", "blue 2", "pink 2", "purple 1", "teal 0", "green 0", "purple 0"]
    ]
  ],
  "actions": [
    "play 1", "pass", "play 4", "pass"
  ]
}
',0,'2026-12-30 00:16:14','2026-12-30 00:16:14','[1]',NULL,'[2, 3]');
CREATE INDEX links_by_table ON links (table_id);
COMMIT;
PRAGMA application_id = 2021223535;
PRAGMA user_version = 3;
