BEGIN TRANSACTION;
CREATE TABLE blocks (
	user_id VARCHAR NOT NULL, 
	blocked_id VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	PRIMARY KEY (user_id, blocked_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	FOREIGN KEY(blocked_id) REFERENCES users (id) ON DELETE CASCADE
);
CREATE TABLE changes (
	table_id VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	at FLOAT NOT NULL, 
	events VARCHAR NOT NULL, 
	PRIMARY KEY (table_id, version)
);
INSERT INTO "changes" VALUES('d1ac643a05a7c3f3f0bf8d77',1,1.79872632491514110571e+09,'{"format":4,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"ce48435c094e962b7f1c4138","name":"Ann"},"version":1,"at":1798726324.915141}]}');
INSERT INTO "changes" VALUES('d1ac643a05a7c3f3f0bf8d77',2,1.79872632509365391732e+09,'{"format":4,"value":[{"type":"SeatTaken","seat":1,"user":{"id":"4922a6d48b1e1994c9cbfeab","name":"Борис 🃏"},"version":2,"at":1798726325.093654},{"type":"GameStarted","game_id":"37bc59460eaa71dcac285d34","version":2,"at":1798726325.093654}]}');
INSERT INTO "changes" VALUES('d1ac643a05a7c3f3f0bf8d77',3,1.79872632536708712581e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"9S"},"timed_out":false,"version":3,"at":1798726325.3670871}]}');
INSERT INTO "changes" VALUES('d1ac643a05a7c3f3f0bf8d77',4,1.7987263253812248707e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"QS","target":"9S"},"timed_out":false,"version":4,"at":1798726325.3812249},{"type":"BoutEnded","defender_seat":0,"taken":false,"pairs":[{"attack":"9S","defence":"QS"}],"version":4,"at":1798726325.3812249},{"type":"CardsDrawn","seat":1,"count":1,"version":4,"at":1798726325.3812249},{"type":"CardsDrawn","seat":0,"count":1,"version":4,"at":1798726325.3812249}]}');
INSERT INTO "changes" VALUES('d1ac643a05a7c3f3f0bf8d77',5,1.79872632538986611371e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"QD"},"timed_out":false,"version":5,"at":1798726325.389866}]}');
INSERT INTO "changes" VALUES('d1ac643a05a7c3f3f0bf8d77',6,1.7987263254259660244e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"KD","target":"QD"},"timed_out":false,"version":6,"at":1798726325.425966}]}');
INSERT INTO "changes" VALUES('d1ac643a05a7c3f3f0bf8d77',7,1.79872632544204044341e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"QH"},"timed_out":false,"version":7,"at":1798726325.4420404}]}');
INSERT INTO "changes" VALUES('d1ac643a05a7c3f3f0bf8d77',8,1.79872632547751903527e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"AH","target":"QH"},"timed_out":false,"version":8,"at":1798726325.477519}]}');
INSERT INTO "changes" VALUES('d1ac643a05a7c3f3f0bf8d77',9,1.79872632549505805966e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"KH"},"timed_out":false,"version":9,"at":1798726325.495058}]}');
INSERT INTO "changes" VALUES('d1ac643a05a7c3f3f0bf8d77',10,1.79872632553062891964e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"JC","target":"KH"},"timed_out":false,"version":10,"at":1798726325.530629}]}');
INSERT INTO "changes" VALUES('d1ac643a05a7c3f3f0bf8d77',11,1.79872632554133248328e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"AD"},"timed_out":false,"version":11,"at":1798726325.5413325}]}');
INSERT INTO "changes" VALUES('d1ac643a05a7c3f3f0bf8d77',12,1.79872632558149075508e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"TAKE"},"timed_out":false,"version":12,"at":1798726325.5814908}]}');
INSERT INTO "changes" VALUES('d1ac643a05a7c3f3f0bf8d77',13,1.79872632559305739401e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"QC"},"timed_out":false,"version":13,"at":1798726325.5930574}]}');
INSERT INTO "changes" VALUES('d1ac643a05a7c3f3f0bf8d77',14,1.79872632560891628264e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"AC"},"timed_out":false,"version":14,"at":1798726325.6089163},{"type":"BoutEnded","defender_seat":1,"taken":true,"pairs":[{"attack":"QD","defence":"KD"},{"attack":"QH","defence":"AH"},{"attack":"KH","defence":"JC"},{"attack":"AD","defence":null},{"attack":"QC","defence":null},{"attack":"AC","defence":null}],"version":14,"at":1798726325.6089163},{"type":"CardsDrawn","seat":0,"count":6,"version":14,"at":1798726325.6089163}]}');
INSERT INTO "changes" VALUES('d1ac643a05a7c3f3f0bf8d77',15,1.79872632563801646225e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"9D"},"timed_out":false,"version":15,"at":1798726325.6380165}]}');
INSERT INTO "changes" VALUES('d1ac643a05a7c3f3f0bf8d77',16,1.79872632564946818359e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"JD","target":"9D"},"timed_out":false,"version":16,"at":1798726325.6494682}]}');
INSERT INTO "changes" VALUES('d1ac643a05a7c3f3f0bf8d77',17,1.79872632569762611392e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"9H"},"timed_out":false,"version":17,"at":1798726325.697626}]}');
INSERT INTO "changes" VALUES('d1ac643a05a7c3f3f0bf8d77',18,1.79872632571293807023e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"QH","target":"9H"},"timed_out":false,"version":18,"at":1798726325.712938},{"type":"BoutEnded","defender_seat":1,"taken":false,"pairs":[{"attack":"9D","defence":"JD"},{"attack":"9H","defence":"QH"}],"version":18,"at":1798726325.712938},{"type":"CardsDrawn","seat":0,"count":2,"version":18,"at":1798726325.712938}]}');
INSERT INTO "changes" VALUES('d1ac643a05a7c3f3f0bf8d77',19,1.79872632571752643585e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"10S"},"timed_out":false,"version":19,"at":1798726325.7175264}]}');
INSERT INTO "changes" VALUES('d1ac643a05a7c3f3f0bf8d77',20,1.79872632574646353726e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"KS","target":"10S"},"timed_out":false,"version":20,"at":1798726325.7464635}]}');
INSERT INTO "changes" VALUES('d1ac643a05a7c3f3f0bf8d77',21,1.79872632576552367216e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"KD"},"timed_out":false,"version":21,"at":1798726325.7655237}]}');
INSERT INTO "changes" VALUES('d1ac643a05a7c3f3f0bf8d77',22,1.79872632580155420302e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"10C","target":"KD"},"timed_out":false,"version":22,"at":1798726325.8015542}]}');
INSERT INTO "changes" VALUES('d1ac643a05a7c3f3f0bf8d77',23,1.79872632581608128546e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"KH"},"timed_out":false,"version":23,"at":1798726325.8160813}]}');
INSERT INTO "changes" VALUES('d1ac643a05a7c3f3f0bf8d77',24,1.79872632584964299204e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"KC","target":"KH"},"timed_out":false,"version":24,"at":1798726325.849643},{"type":"BoutEnded","defender_seat":0,"taken":false,"pairs":[{"attack":"10S","defence":"KS"},{"attack":"KD","defence":"10C"},{"attack":"KH","defence":"KC"}],"version":24,"at":1798726325.849643},{"type":"CardsDrawn","seat":0,"count":2,"version":24,"at":1798726325.849643}]}');
INSERT INTO "changes" VALUES('d1ac643a05a7c3f3f0bf8d77',25,1.79872632586088085178e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"10D"},"timed_out":false,"version":25,"at":1798726325.8608809}]}');
INSERT INTO "changes" VALUES('d1ac643a05a7c3f3f0bf8d77',26,1.79872632586723327631e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"QD","target":"10D"},"timed_out":false,"version":26,"at":1798726325.8672333}]}');
INSERT INTO "changes" VALUES('d1ac643a05a7c3f3f0bf8d77',27,1.798726325910736084e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"10H"},"timed_out":false,"version":27,"at":1798726325.910736}]}');
INSERT INTO "changes" VALUES('d1ac643a05a7c3f3f0bf8d77',28,1.79872632592147779469e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"AH","target":"10H"},"timed_out":false,"version":28,"at":1798726325.9214778}]}');
INSERT INTO "changes" VALUES('d1ac643a05a7c3f3f0bf8d77',29,1.79872632596154069899e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"AS"},"timed_out":false,"version":29,"at":1798726325.9615407}]}');
INSERT INTO "changes" VALUES('d1ac643a05a7c3f3f0bf8d77',30,1.79872632597020173069e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"JC","target":"AS"},"timed_out":false,"version":30,"at":1798726325.9702017}]}');
INSERT INTO "changes" VALUES('d1ac643a05a7c3f3f0bf8d77',31,1.79872632600960111618e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"JH"},"timed_out":false,"version":31,"at":1798726326.009601}]}');
INSERT INTO "changes" VALUES('d1ac643a05a7c3f3f0bf8d77',32,1.79872632602192759516e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"QC","target":"JH"},"timed_out":false,"version":32,"at":1798726326.0219276},{"type":"BoutEnded","defender_seat":1,"taken":false,"pairs":[{"attack":"10D","defence":"QD"},{"attack":"10H","defence":"AH"},{"attack":"AS","defence":"JC"},{"attack":"JH","defence":"QC"}],"version":32,"at":1798726326.0219276}]}');
INSERT INTO "changes" VALUES('d1ac643a05a7c3f3f0bf8d77',33,1.79872632603283143042e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"JS"},"timed_out":false,"version":33,"at":1798726326.0328314}]}');
INSERT INTO "changes" VALUES('d1ac643a05a7c3f3f0bf8d77',34,1.79872632606183981899e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"9C","target":"JS"},"timed_out":false,"version":34,"at":1798726326.0618398},{"type":"BoutEnded","defender_seat":0,"taken":false,"pairs":[{"attack":"JS","defence":"9C"}],"version":34,"at":1798726326.0618398},{"type":"GameEnded","game_id":"37bc59460eaa71dcac285d34","players":[{"seat":0,"user":{"id":"ce48435c094e962b7f1c4138","name":"Ann"},"card_count":0,"is_awaited":false,"has_passed":false,"place":1,"outcome":"OUT","rating_change":137.5,"team":null,"shown_cards":[],"is_rated":true},{"seat":1,"user":{"id":"4922a6d48b1e1994c9cbfeab","name":"Борис 🃏"},"card_count":2,"is_awaited":false,"has_passed":false,"place":2,"outcome":"DURAK","rating_change":-73.3,"team":null,"shown_cards":[],"is_rated":true}],"deal":{"commitment":"72f060315d867f63d0423fb545d7e1088d333e0036adaa2078709fcfa20c86fc","entropy":["",""],"seed":"82f8d57277fec0fe2dcea97df8648d6bfbb0c4f29e2f145f679c8f14919a8c11"},"version":34,"at":1798726326.0618398}]}');
INSERT INTO "changes" VALUES('d1ac643a05a7c3f3f0bf8d77',35,1.79872632614302253722e+09,'{"format":4,"value":[{"type":"SeatLeft","seat":0,"user":{"id":"ce48435c094e962b7f1c4138","name":"Ann"},"reason":"LEFT","version":35,"at":1798726326.1430225}]}');
INSERT INTO "changes" VALUES('d1ac643a05a7c3f3f0bf8d77',36,1.79872632616018366812e+09,'{"format":4,"value":[{"type":"SeatLeft","seat":1,"user":{"id":"4922a6d48b1e1994c9cbfeab","name":"Борис 🃏"},"reason":"LEFT","version":36,"at":1798726326.1601837}]}');
INSERT INTO "changes" VALUES('51ed66fc95ca9ade70f02c5e',1,1.79872632622713375088e+09,'{"format":4,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"ce48435c094e962b7f1c4138","name":"Ann"},"version":1,"at":1798726326.2271338}]}');
INSERT INTO "changes" VALUES('51ed66fc95ca9ade70f02c5e',2,1.79872632629196739194e+09,'{"format":4,"value":[{"type":"SeatTaken","seat":1,"user":{"id":"4922a6d48b1e1994c9cbfeab","name":"Борис 🃏"},"version":2,"at":1798726326.2919674},{"type":"GameStarted","game_id":"4234675c2af0c310513b478e","version":2,"at":1798726326.2919674}]}');
INSERT INTO "changes" VALUES('51ed66fc95ca9ade70f02c5e',3,1.79872632650821185108e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"9C"},"timed_out":false,"version":3,"at":1798726326.5082119}]}');
INSERT INTO "changes" VALUES('51ed66fc95ca9ade70f02c5e',4,1.79872632661810684202e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"QC","target":"9C"},"timed_out":false,"version":4,"at":1798726326.6181068},{"type":"BoutEnded","defender_seat":0,"taken":false,"pairs":[{"attack":"9C","defence":"QC"}],"version":4,"at":1798726326.6181068},{"type":"CardsDrawn","seat":1,"count":1,"version":4,"at":1798726326.6181068},{"type":"CardsDrawn","seat":0,"count":1,"version":4,"at":1798726326.6181068}]}');
INSERT INTO "changes" VALUES('51ed66fc95ca9ade70f02c5e',5,1.79872632672343635553e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"9H"},"timed_out":false,"version":5,"at":1798726326.7234364}]}');
INSERT INTO "changes" VALUES('51ed66fc95ca9ade70f02c5e',6,1.79872632681297206884e+09,'{"format":4,"value":[{"type":"MessageSent","message":{"id":"51ed66fc95ca9ade70f02c5e-1","number":1,"author":{"id":"4922a6d48b1e1994c9cbfeab","name":"Борис 🃏"},"text":"Привет","sent_at":1798726326.812972},"version":6,"at":1798726326.812972}]}');
INSERT INTO "changes" VALUES('51ed66fc95ca9ade70f02c5e',7,1.79872632698886919023e+09,'{"format":4,"value":[{"type":"GiftSent","gift_id":"hot-beverage","sender":{"id":"ce48435c094e962b7f1c4138","name":"Ann"},"recipient":{"id":"4922a6d48b1e1994c9cbfeab","name":"Борис 🃏"},"version":7,"at":1798726326.9888692}]}');
INSERT INTO "changes" VALUES('0b849813a01eb7ef66a513f3',1,1.79872632729041314128e+09,'{"format":4,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"e41c096cb415bf175de7583d","name":"Cat"},"version":1,"at":1798726327.2904131}]}');
INSERT INTO "changes" VALUES('0b849813a01eb7ef66a513f3',2,1.79872632741717028621e+09,'{"format":4,"value":[{"type":"SeatTaken","seat":1,"user":{"id":"ca0f852181b43b1ea3ce9d2a","name":"Yasha","bot_level":"EASY"},"version":2,"at":1798726327.4171703}]}');
CREATE TABLE durak_schema_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT durak_schema_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "durak_schema_version" VALUES('0004');
CREATE TABLE game_players (
	user_id VARCHAR NOT NULL, 
	ended_at FLOAT NOT NULL, 
	game_id VARCHAR NOT NULL, is_public BOOLEAN DEFAULT 0 NOT NULL, is_rated BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (user_id, ended_at, game_id), 
	FOREIGN KEY(user_id) REFERENCES users (id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "game_players" VALUES('4922a6d48b1e1994c9cbfeab',1.79872632606183981899e+09,'37bc59460eaa71dcac285d34',1,1);
INSERT INTO "game_players" VALUES('ce48435c094e962b7f1c4138',1.79872632606183981899e+09,'37bc59460eaa71dcac285d34',1,1);
CREATE TABLE games (
	id VARCHAR NOT NULL, 
	replay VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('37bc59460eaa71dcac285d34','{"format":4,"value":{"id":"37bc59460eaa71dcac285d34","rules":{"variant":"TRANSFER","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"9C","players":[{"seat":0,"user":{"id":"ce48435c094e962b7f1c4138","name":""},"card_count":0,"is_awaited":false,"has_passed":false,"place":1,"outcome":"OUT","rating_change":137.5,"team":null,"shown_cards":[],"is_rated":true},{"seat":1,"user":{"id":"4922a6d48b1e1994c9cbfeab","name":""},"card_count":2,"is_awaited":false,"has_passed":false,"place":2,"outcome":"DURAK","rating_change":-73.3,"team":null,"shown_cards":[],"is_rated":true}],"deal":{"commitment":"72f060315d867f63d0423fb545d7e1088d333e0036adaa2078709fcfa20c86fc","entropy":["",""],"seed":"82f8d57277fec0fe2dcea97df8648d6bfbb0c4f29e2f145f679c8f14919a8c11"},"ended_at":1798726326.0618398,"is_rated":true,"steps":[[2,1798726325.093654,null,null,null,false],[3,1798726325.3670871,1,{"kind":"ATTACK","card":"9S"},null,false],[4,1798726325.3812249,0,{"kind":"DEFEND","card":"QS","target":"9S"},null,false],[5,1798726325.389866,0,{"kind":"ATTACK","card":"QD"},null,false],[6,1798726325.425966,1,{"kind":"DEFEND","card":"KD","target":"QD"},null,false],[7,1798726325.4420404,0,{"kind":"ATTACK","card":"QH"},null,false],[8,1798726325.477519,1,{"kind":"DEFEND","card":"AH","target":"QH"},null,false],[9,1798726325.495058,0,{"kind":"ATTACK","card":"KH"},null,false],[10,1798726325.530629,1,{"kind":"DEFEND","card":"JC","target":"KH"},null,false],[11,1798726325.5413325,0,{"kind":"ATTACK","card":"AD"},null,false],[12,1798726325.5814908,1,{"kind":"TAKE"},null,false],[13,1798726325.5930574,0,{"kind":"ATTACK","card":"QC"},null,false],[14,1798726325.6089163,0,{"kind":"ATTACK","card":"AC"},null,false],[15,1798726325.6380165,0,{"kind":"ATTACK","card":"9D"},null,false],[16,1798726325.6494682,1,{"kind":"DEFEND","card":"JD","target":"9D"},null,false],[17,1798726325.697626,0,{"kind":"ATTACK","card":"9H"},null,false],[18,1798726325.712938,1,{"kind":"DEFEND","card":"QH","target":"9H"},null,false],[19,1798726325.7175264,1,{"kind":"ATTACK","card":"10S"},null,false],[20,1798726325.7464635,0,{"kind":"DEFEND","card":"KS","target":"10S"},null,false],[21,1798726325.7655237,1,{"kind":"ATTACK","card":"KD"},null,false],[22,1798726325.8015542,0,{"kind":"DEFEND","card":"10C","target":"KD"},null,false],[23,1798726325.8160813,1,{"kind":"ATTACK","card":"KH"},null,false],[24,1798726325.849643,0,{"kind":"DEFEND","card":"KC","target":"KH"},null,false],[25,1798726325.8608809,0,{"kind":"ATTACK","card":"10D"},null,false],[26,1798726325.8672333,1,{"kind":"DEFEND","card":"QD","target":"10D"},null,false],[27,1798726325.910736,0,{"kind":"ATTACK","card":"10H"},null,false],[28,1798726325.9214778,1,{"kind":"DEFEND","card":"AH","target":"10H"},null,false],[29,1798726325.9615407,0,{"kind":"ATTACK","card":"AS"},null,false],[30,1798726325.9702017,1,{"kind":"DEFEND","card":"JC","target":"AS"},null,false],[31,1798726326.009601,0,{"kind":"ATTACK","card":"JH"},null,false],[32,1798726326.0219276,1,{"kind":"DEFEND","card":"QC","target":"JH"},null,false],[33,1798726326.0328314,1,{"kind":"ATTACK","card":"JS"},null,false],[34,1798726326.0618398,0,{"kind":"DEFEND","card":"9C","target":"JS"},null,false]],"last_durak":null}}');
CREATE TABLE guest_tokens (
	credential VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	PRIMARY KEY (credential), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
CREATE TABLE heartbeat (
	name VARCHAR NOT NULL, 
	beat_at FLOAT NOT NULL, 
	outage_ended_at FLOAT NOT NULL, epoch INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "heartbeat" VALUES('nodes',1798726327.64,0.0,0);
CREATE TABLE idempotency_keys (
	user_id VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	purpose VARCHAR NOT NULL, 
	table_id VARCHAR NOT NULL, 
	last_message_number INTEGER NOT NULL, 
	PRIMARY KEY (user_id, text)
);
INSERT INTO "idempotency_keys" VALUES('4922a6d48b1e1994c9cbfeab','greeting',1.79872632681297206884e+09,'message 51ed66fc95ca9ade70f02c5e','51ed66fc95ca9ade70f02c5e',1);
CREATE TABLE invitations (
	table_id VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	is_pending BOOLEAN NOT NULL, 
	created_by VARCHAR, 
	created_at FLOAT NOT NULL, 
	expires_at FLOAT NOT NULL, is_familiar BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (table_id, user_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
CREATE TABLE link_codes (
	user_id VARCHAR NOT NULL, 
	code_hash VARCHAR NOT NULL, 
	expires_at FLOAT NOT NULL, 
	PRIMARY KEY (user_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	UNIQUE (code_hash)
);
CREATE TABLE lobby (
	table_id VARCHAR NOT NULL, 
	variant VARCHAR NOT NULL, 
	deck_size INTEGER NOT NULL, 
	is_shut BOOLEAN NOT NULL, 
	created_at FLOAT NOT NULL, 
	card VARCHAR NOT NULL, is_deserted BOOLEAN DEFAULT 0 NOT NULL, pace VARCHAR DEFAULT 'NORMAL' NOT NULL, max_players INTEGER DEFAULT '4' NOT NULL, teams BOOLEAN DEFAULT 0 NOT NULL, has_house_rules BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "lobby" VALUES('51ed66fc95ca9ade70f02c5e','CLASSIC',24,1,1.79872632622713375088e+09,'{"format":4,"value":{"id":"51ed66fc95ca9ade70f02c5e","name":"Пятница","status":"PLAYING","rules":{"variant":"CLASSIC","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"host":{"id":"ce48435c094e962b7f1c4138","name":"Ann"},"seated":[{"id":"ce48435c094e962b7f1c4138","name":"Ann"},{"id":"4922a6d48b1e1994c9cbfeab","name":"Борис 🃏"}],"free_seats":0,"is_joinable":false,"next_deal_commitment":"b802d2960d4c061cd24c94478647b92b7cfa9467be35d5b60be552b0b052f3b1","created_at":1798726326.2271338,"is_deserted":false,"removed_ids":[],"invitation":null}}',0,'NORMAL',2,0,0);
INSERT INTO "lobby" VALUES('0b849813a01eb7ef66a513f3','CLASSIC',36,0,1.79872632729041314128e+09,'{"format":4,"value":{"id":"0b849813a01eb7ef66a513f3","name":"With a bot","status":"WAITING","rules":{"variant":"CLASSIC","deck_size":36,"max_players":4,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"host":{"id":"e41c096cb415bf175de7583d","name":"Cat"},"seated":[{"id":"e41c096cb415bf175de7583d","name":"Cat"},{"id":"ca0f852181b43b1ea3ce9d2a","name":"Yasha","bot_level":"EASY"}],"free_seats":2,"is_joinable":true,"next_deal_commitment":"9c5183d2758a717f64722c5fd161c1f46f606e12fc0d7d3d3d92c89634e3a82b","created_at":1798726327.2904131,"is_deserted":false,"removed_ids":[],"invitation":null}}',0,'NORMAL',4,0,0);
CREATE TABLE lobby_tallies (
	variant VARCHAR NOT NULL, 
	deck_size INTEGER NOT NULL, 
	pace VARCHAR NOT NULL, 
	teams BOOLEAN NOT NULL, 
	has_house_rules BOOLEAN NOT NULL, 
	max_players INTEGER NOT NULL, 
	is_shut BOOLEAN NOT NULL, 
	total INTEGER NOT NULL, changes BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (variant, deck_size, pace, teams, has_house_rules, max_players, is_shut)
);
INSERT INTO "lobby_tallies" VALUES('TRANSFER',24,'NORMAL',0,0,2,0,0,4);
INSERT INTO "lobby_tallies" VALUES('TRANSFER',24,'NORMAL',0,0,2,1,0,4);
INSERT INTO "lobby_tallies" VALUES('CLASSIC',24,'NORMAL',0,0,2,0,0,2);
INSERT INTO "lobby_tallies" VALUES('CLASSIC',24,'NORMAL',0,0,2,1,1,1);
INSERT INTO "lobby_tallies" VALUES('CLASSIC',36,'NORMAL',0,0,4,0,1,3);
CREATE TABLE locks (
	name VARCHAR NOT NULL, times_taken BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE lost_seats (
	user_id VARCHAR NOT NULL, 
	table_id VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	PRIMARY KEY (user_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
CREATE TABLE messages (
	table_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	author_id VARCHAR NOT NULL, 
	sent_at FLOAT NOT NULL, 
	text VARCHAR NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(author_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "messages" VALUES('51ed66fc95ca9ade70f02c5e',1,'4922a6d48b1e1994c9cbfeab',1.79872632681297206884e+09,'Привет');
CREATE TABLE moderation_actions (
	id VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	action VARCHAR NOT NULL, 
	target_id VARCHAR NOT NULL, 
	reason VARCHAR, 
	PRIMARY KEY (id)
);
CREATE TABLE outbox (
	id VARCHAR NOT NULL, 
	number BIGINT, 
	at FLOAT NOT NULL, 
	notice VARCHAR NOT NULL, 
	for_site BOOLEAN NOT NULL, 
	due_at FLOAT, 
	attempts INTEGER NOT NULL, handled VARCHAR DEFAULT '' NOT NULL, written_at FLOAT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (number)
);
CREATE TABLE parties (
	user_ids VARCHAR NOT NULL, 
	table_id VARCHAR NOT NULL, 
	PRIMARY KEY (user_ids), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE presence (
	user_id VARCHAR NOT NULL, 
	seen_at FLOAT NOT NULL, may_lapse BOOLEAN DEFAULT 1 NOT NULL, 
	PRIMARY KEY (user_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "presence" VALUES('ce48435c094e962b7f1c4138',1.79872633150712132451e+09,1);
INSERT INTO "presence" VALUES('4922a6d48b1e1994c9cbfeab',1.79872633165628886221e+09,1);
INSERT INTO "presence" VALUES('e41c096cb415bf175de7583d',1.79872633395218038555e+09,1);
CREATE TABLE read_markers (
	table_id VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	PRIMARY KEY (table_id, user_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "read_markers" VALUES('d1ac643a05a7c3f3f0bf8d77','ce48435c094e962b7f1c4138',0);
INSERT INTO "read_markers" VALUES('d1ac643a05a7c3f3f0bf8d77','4922a6d48b1e1994c9cbfeab',0);
INSERT INTO "read_markers" VALUES('51ed66fc95ca9ade70f02c5e','ce48435c094e962b7f1c4138',0);
INSERT INTO "read_markers" VALUES('51ed66fc95ca9ade70f02c5e','4922a6d48b1e1994c9cbfeab',1);
INSERT INTO "read_markers" VALUES('0b849813a01eb7ef66a513f3','e41c096cb415bf175de7583d',0);
CREATE TABLE recovery_keys (
	user_id VARCHAR NOT NULL, 
	code_hash VARCHAR NOT NULL, 
	PRIMARY KEY (user_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	UNIQUE (code_hash)
);
CREATE TABLE reports (
	id VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	reporter_id VARCHAR NOT NULL, 
	reported_id VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	table_id VARCHAR, 
	message_id VARCHAR, 
	message_text VARCHAR, 
	resolved_at FLOAT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(reporter_id) REFERENCES users (id) ON DELETE CASCADE, 
	FOREIGN KEY(reported_id) REFERENCES users (id) ON DELETE CASCADE
);
CREATE TABLE reviews (
	user_id VARCHAR NOT NULL, 
	game_id VARCHAR NOT NULL, 
	renewed_at FLOAT NOT NULL, 
	progress FLOAT NOT NULL, 
	decisions VARCHAR, 
	PRIMARY KEY (user_id, game_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
CREATE TABLE seats (
	user_id VARCHAR NOT NULL, 
	table_id VARCHAR NOT NULL, is_offline BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (user_id), 
	FOREIGN KEY(user_id) REFERENCES users (id), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "seats" VALUES('ce48435c094e962b7f1c4138','51ed66fc95ca9ade70f02c5e',0);
INSERT INTO "seats" VALUES('4922a6d48b1e1994c9cbfeab','51ed66fc95ca9ade70f02c5e',0);
INSERT INTO "seats" VALUES('e41c096cb415bf175de7583d','0b849813a01eb7ef66a513f3',0);
CREATE TABLE tables (
	id VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	due_at FLOAT, 
	closed_at FLOAT, 
	playing_since INTEGER, 
	snapshot VARCHAR NOT NULL, written_at FLOAT DEFAULT '0' NOT NULL, epoch INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('d1ac643a05a7c3f3f0bf8d77',36,NULL,1.79872632616018366812e+09,NULL,'{"format":4,"value":{"id":"d1ac643a05a7c3f3f0bf8d77","version":36,"name":"Test","rules":{"variant":"TRANSFER","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"policy":{},"created_at":1798726324.915141,"seed":"e074c52fab1efdbb8fcd2b88329914f48bb54fe905622d15cf121bcb284de7dc","seats":[],"match":{"id":"37bc59460eaa71dcac285d34","game":{"rules":{"variant":"TRANSFER","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"9C","hands":{"0":[],"1":["AD","AC"]},"stock":[],"bout":{"number":6,"attacker":1,"defender":0,"adders":[1],"limit":1,"phase":"OVER","pairs":[],"passed":[],"went_out":[0],"follows_discard":true},"discard":["9S","QS","9D","9H","JD","QH","10S","KD","KH","KS","10C","KC","10D","10H","AS","JH","QD","AH","JC","QC","JS","9C"],"results":{"0":{"place":1,"outcome":"OUT"},"1":{"place":2,"outcome":"DURAK"}},"takes_in_a_row":0,"timeouts_in_a_row":0,"shown":{}},"users":{"0":{"id":"ce48435c094e962b7f1c4138","name":"Ann"},"1":{"id":"4922a6d48b1e1994c9cbfeab","name":"Борис 🃏"}},"seed":"82f8d57277fec0fe2dcea97df8648d6bfbb0c4f29e2f145f679c8f14919a8c11","commitment":"72f060315d867f63d0423fb545d7e1088d333e0036adaa2078709fcfa20c86fc","entropy":["",""],"started_version":2,"bout_version":32,"beaten_version":34,"clock_started_at":1798726326.0618398,"clock_seconds":3600.0,"stakes":{"capped":["ce48435c094e962b7f1c4138","4922a6d48b1e1994c9cbfeab"]},"last_durak":null,"rating_changes":{"0":137.5,"1":-73.3},"was_stopped":false},"last_message_number":0,"named_by":"ce48435c094e962b7f1c4138","host_wait":{"ends_at":1798726386.0618398,"ends_by":1798726626.0618398,"is_over":false},"removed":{},"invitation":null,"hidden_authors":[],"removed_messages":{},"epoch":0,"stakes":{},"chat_starts":{},"open_until":null}}',1.79872632616018366812e+09,0);
INSERT INTO "tables" VALUES('51ed66fc95ca9ade70f02c5e',7,1.79872992772343635557e+09,NULL,2,'{"format":4,"value":{"id":"51ed66fc95ca9ade70f02c5e","version":7,"name":"Пятница","rules":{"variant":"CLASSIC","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"policy":{},"created_at":1798726326.2271338,"seed":"6a4c0ac417aa2c5d90fd9d7dc7ac1a8d59fb3929719fef96f74a35ad4fabc9c4","seats":[{"number":0,"user":{"id":"ce48435c094e962b7f1c4138","name":"Ann"},"taken_version":1,"taken_at":1798726326.2271338},{"number":1,"user":{"id":"4922a6d48b1e1994c9cbfeab","name":"Борис 🃏"},"taken_version":2,"taken_at":1798726326.2919674,"gift_id":"hot-beverage"}],"match":{"id":"4234675c2af0c310513b478e","game":{"rules":{"variant":"CLASSIC","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"QD","hands":{"0":["JS","KH","KS","AC","JD"],"1":["9S","10C","10S","JC","10D","KD"]},"stock":["KC","9D","AD","AS","QS","QH","AH","JH","10H","QD"],"bout":{"number":2,"attacker":0,"defender":1,"adders":[0],"limit":6,"phase":"DEFENDING","pairs":[{"attack":"9H","defence":null}],"passed":[],"went_out":[],"follows_discard":true},"discard":["9C","QC"],"results":{},"takes_in_a_row":0,"timeouts_in_a_row":0,"shown":{}},"users":{"0":{"id":"ce48435c094e962b7f1c4138","name":"Ann"},"1":{"id":"4922a6d48b1e1994c9cbfeab","name":"Борис 🃏"}},"seed":"73eb01be3879e9f5de2fa874aef5816c0b66659082442a63af1c90e99b90187d","commitment":"8dbe828220ab672b16e22451dd6cc2c8b010611a5f0bca9f715608dc3d5c5d9d","entropy":["",""],"started_version":2,"bout_version":4,"beaten_version":4,"clock_started_at":1798726326.7234364,"clock_seconds":3600.0,"stakes":{"capped":["ce48435c094e962b7f1c4138","4922a6d48b1e1994c9cbfeab"]},"last_durak":null,"rating_changes":{},"was_stopped":false},"last_message_number":1,"named_by":"ce48435c094e962b7f1c4138","host_wait":null,"removed":{},"invitation":null,"hidden_authors":[],"removed_messages":{},"epoch":0,"stakes":{},"chat_starts":{},"open_until":null}}',1.79872632698886919023e+09,0);
INSERT INTO "tables" VALUES('0b849813a01eb7ef66a513f3',2,1.79872662729041314123e+09,NULL,NULL,'{"format":4,"value":{"id":"0b849813a01eb7ef66a513f3","version":2,"name":"With a bot","rules":{"variant":"CLASSIC","deck_size":36,"max_players":4,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"policy":{},"created_at":1798726327.2904131,"seed":"8f33f7dceff5cb4a7e8e6ba67cb318c38cd21dbe0cb14502ae598eb734215c73","seats":[{"number":0,"user":{"id":"e41c096cb415bf175de7583d","name":"Cat"},"taken_version":1,"taken_at":1798726327.2904131},{"number":1,"user":{"id":"ca0f852181b43b1ea3ce9d2a","name":"Yasha","bot_level":"EASY"},"taken_version":2,"taken_at":1798726327.4171703}],"match":null,"last_message_number":0,"named_by":"e41c096cb415bf175de7583d","host_wait":null,"removed":{},"invitation":null,"hidden_authors":[],"removed_messages":{},"epoch":0,"stakes":{},"chat_starts":{},"open_until":null}}',1.79872632741717028621e+09,0);
CREATE TABLE tracks (
	user_id VARCHAR NOT NULL, 
	url_hash VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	title VARCHAR NOT NULL, 
	url VARCHAR NOT NULL, 
	added_at FLOAT NOT NULL, 
	PRIMARY KEY (user_id, url_hash), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "tracks" VALUES('ce48435c094e962b7f1c4138','8e2970309be418c9dbabdb7a9b42bc09db1ad9f5ea9b9d0b6c8c14921214d342','98055ef1732e9344bb5317c9','Song','https://example.com/song.mp3',1.79872632715352582938e+09);
CREATE TABLE users (
	id VARCHAR NOT NULL, 
	credential VARCHAR, 
	name VARCHAR NOT NULL, 
	avatar_url VARCHAR, 
	is_guest BOOLEAN NOT NULL, 
	is_muted BOOLEAN NOT NULL, 
	is_banned BOOLEAN NOT NULL, 
	is_erased BOOLEAN NOT NULL, 
	deck_id VARCHAR, 
	back_id VARCHAR, 
	color_id VARCHAR, 
	track_count INTEGER NOT NULL, 
	played INTEGER NOT NULL, 
	lost INTEGER NOT NULL, 
	rated_games INTEGER NOT NULL, 
	mu FLOAT, 
	sigma FLOAT, 
	rating FLOAT, first_places INTEGER DEFAULT '0' NOT NULL, draws INTEGER DEFAULT '0' NOT NULL, token_issued_at FLOAT, token_expires_at FLOAT, external_id VARCHAR, muted_until FLOAT, banned_until FLOAT, rated_rivals VARCHAR DEFAULT '' NOT NULL, rated_days VARCHAR DEFAULT '' NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (credential)
);
INSERT INTO "users" VALUES('ce48435c094e962b7f1c4138','guest:fbaf2342db650345ba48a4f770ee56c8af0c5e512df38f3a83ee5519caae8cb3','Ann',NULL,1,0,0,0,NULL,NULL,'maroon',1,1,0,1,2.76353894931404973087e+01,8.06590141354368,1137.5,1,0,NULL,NULL,NULL,NULL,NULL,'4922a6d48b1e1994c9cbfeab','20818');
INSERT INTO "users" VALUES('4922a6d48b1e1994c9cbfeab','guest:8e0b285b94096f8b7ea83bb8f8c113d818bcd212fe436f8680fa76fde35397f1','Борис 🃏',NULL,1,0,0,0,NULL,NULL,NULL,0,1,1,1,2.23646105068595026912e+01,8.06590141354368,926.7,0,0,NULL,NULL,NULL,NULL,NULL,'ce48435c094e962b7f1c4138','20818');
INSERT INTO "users" VALUES('e41c096cb415bf175de7583d','guest:84f6ca31ebba96591c96de42f2d567ad9b6c0d10353c77ea7565db894e51b70f','Cat',NULL,1,0,0,0,NULL,NULL,NULL,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,'','');
CREATE TABLE viewer_versions (
	user_id VARCHAR NOT NULL, 
	version BIGINT NOT NULL, 
	PRIMARY KEY (user_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "viewer_versions" VALUES('ce48435c094e962b7f1c4138',1);
CREATE INDEX ix_tables_closed_at ON tables (closed_at) WHERE closed_at IS NOT NULL;
CREATE INDEX ix_tables_due_at ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_changes_at ON changes (at);
CREATE INDEX ix_idempotency_keys_at ON idempotency_keys (at);
CREATE INDEX ix_seats_table_id ON seats (table_id);
CREATE INDEX ix_messages_sent_at ON messages (sent_at);
CREATE INDEX ix_messages_author_id ON messages (author_id);
CREATE INDEX ix_lobby_deck_size_order ON lobby (deck_size, is_shut, created_at, table_id);
CREATE INDEX ix_lobby_order ON lobby (is_shut, created_at, table_id);
CREATE INDEX ix_lobby_variant_deck_size_order ON lobby (variant, deck_size, is_shut, created_at, table_id);
CREATE INDEX ix_lobby_variant_order ON lobby (variant, is_shut, created_at, table_id);
CREATE INDEX ix_guest_tokens_user_id ON guest_tokens (user_id);
CREATE INDEX ix_blocks_blocked_id ON blocks (blocked_id);
CREATE INDEX ix_game_players_public ON game_players (user_id, is_public, ended_at, game_id);
CREATE INDEX ix_users_rating ON users (rating, id, is_banned, is_erased) WHERE rating IS NOT NULL;
CREATE INDEX ix_outbox_at ON outbox (at);
CREATE INDEX ix_outbox_due_at ON outbox (for_site, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_invitations_pending ON invitations (user_id, is_pending, created_at);
CREATE INDEX ix_users_muted_until ON users (muted_until) WHERE muted_until IS NOT NULL;
CREATE INDEX ix_users_banned_until ON users (banned_until) WHERE banned_until IS NOT NULL;
CREATE INDEX ix_game_players_ended_at ON game_players (ended_at, game_id);
CREATE INDEX ix_reports_reported_id ON reports (reported_id);
CREATE INDEX ix_reports_reporter_id ON reports (reporter_id);
CREATE INDEX ix_reports_unresolved ON reports (at, id) WHERE resolved_at IS NULL;
CREATE INDEX ix_moderation_actions_target_id ON moderation_actions (target_id);
CREATE INDEX ix_moderation_actions_order ON moderation_actions (at, id);
CREATE INDEX ix_lobby_kind_order ON lobby (variant, deck_size, pace, teams, has_house_rules, max_players, is_shut, created_at, table_id);
CREATE INDEX ix_parties_table_id ON parties (table_id);
CREATE INDEX ix_read_markers_visits ON read_markers (user_id, table_id);
CREATE INDEX ix_invitations_maker ON invitations (created_by, user_id);
CREATE INDEX ix_link_codes_expires_at ON link_codes (expires_at);
CREATE INDEX ix_outbox_age ON outbox (for_site, at);
CREATE INDEX ix_tables_written_at ON tables (written_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_presence_lapsing ON presence (seen_at, user_id) WHERE may_lapse;
CREATE INDEX ix_reports_resolved ON reports (at) WHERE resolved_at IS NOT NULL;
CREATE INDEX ix_lost_seats_at ON lost_seats (at);
CREATE INDEX ix_outbox_written_at ON outbox (written_at) WHERE due_at IS NOT NULL;
COMMIT;
