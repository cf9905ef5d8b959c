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
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',1,1.79837109490519142149e+09,'{"format":2,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"72baae16ae9f82ad7e999023","name":"Ann"},"version":1,"at":1798371094.9051914}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',2,1.79837109507451486586e+09,'{"format":2,"value":[{"type":"SeatTaken","seat":1,"user":{"id":"1c071b54c4b904a30b4dbd44","name":"Борис 🃏"},"version":2,"at":1798371095.0745149},{"type":"GameStarted","game_id":"b1af6859055db896e02abeef","version":2,"at":1798371095.0745149}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',3,1.79837109546426105496e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"10D"},"timed_out":false,"version":3,"at":1798371095.464261}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',4,1.79837109547182822221e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"JD","target":"10D"},"timed_out":false,"version":4,"at":1798371095.4718282}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',5,1.79837109551210355762e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"JH"},"timed_out":false,"version":5,"at":1798371095.5121036}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',6,1.79837109552003526682e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"10C","target":"JH"},"timed_out":false,"version":6,"at":1798371095.5200353},{"type":"BoutEnded","defender_seat":1,"taken":false,"pairs":[{"attack":"10D","defence":"JD"},{"attack":"JH","defence":"10C"}],"version":6,"at":1798371095.5200353},{"type":"CardsDrawn","seat":0,"count":2,"version":6,"at":1798371095.5200353},{"type":"CardsDrawn","seat":1,"count":2,"version":6,"at":1798371095.5200353}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',7,1.79837109552665519712e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"9D"},"timed_out":false,"version":7,"at":1798371095.5266552}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',8,1.79837109556047892566e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"QD","target":"9D"},"timed_out":false,"version":8,"at":1798371095.560479}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',9,1.79837109557628154754e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"QS"},"timed_out":false,"version":9,"at":1798371095.5762815}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',10,1.79837109560827326771e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"9C","target":"QS"},"timed_out":false,"version":10,"at":1798371095.6082733},{"type":"BoutEnded","defender_seat":0,"taken":false,"pairs":[{"attack":"9D","defence":"QD"},{"attack":"QS","defence":"9C"}],"version":10,"at":1798371095.6082733},{"type":"CardsDrawn","seat":1,"count":2,"version":10,"at":1798371095.6082733},{"type":"CardsDrawn","seat":0,"count":2,"version":10,"at":1798371095.6082733}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',11,1.79837109561442852023e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"9S"},"timed_out":false,"version":11,"at":1798371095.6144285}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',12,1.79837109562444019314e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"10S","target":"9S"},"timed_out":false,"version":12,"at":1798371095.6244402},{"type":"BoutEnded","defender_seat":1,"taken":false,"pairs":[{"attack":"9S","defence":"10S"}],"version":12,"at":1798371095.6244402},{"type":"CardsDrawn","seat":0,"count":1,"version":12,"at":1798371095.6244402},{"type":"CardsDrawn","seat":1,"count":1,"version":12,"at":1798371095.6244402}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',13,1.79837109563034725184e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"9H"},"timed_out":false,"version":13,"at":1798371095.6303473}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',14,1.79837109566092491147e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"10H","target":"9H"},"timed_out":false,"version":14,"at":1798371095.660925},{"type":"BoutEnded","defender_seat":0,"taken":false,"pairs":[{"attack":"9H","defence":"10H"}],"version":14,"at":1798371095.660925},{"type":"CardsDrawn","seat":1,"count":1,"version":14,"at":1798371095.660925},{"type":"CardsDrawn","seat":0,"count":1,"version":14,"at":1798371095.660925}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',15,1.79837109566695594782e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"JS"},"timed_out":false,"version":15,"at":1798371095.666956}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',16,1.79837109567651629452e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"KS","target":"JS"},"timed_out":false,"version":16,"at":1798371095.6765163}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',17,1.79837109571625661848e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"KH"},"timed_out":false,"version":17,"at":1798371095.7162566}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',18,1.79837109572388958935e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"JC","target":"KH"},"timed_out":false,"version":18,"at":1798371095.7238896}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',19,1.79837109576417517658e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"KC"},"timed_out":false,"version":19,"at":1798371095.7641752}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',20,1.79837109577194023137e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"TAKE"},"timed_out":false,"version":20,"at":1798371095.7719402},{"type":"BoutEnded","defender_seat":1,"taken":true,"pairs":[{"attack":"JS","defence":"KS"},{"attack":"KH","defence":"JC"},{"attack":"KC","defence":null}],"version":20,"at":1798371095.7719402}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',21,1.79837109581255030635e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"QH"},"timed_out":false,"version":21,"at":1798371095.8125503}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',22,1.79837109581985211373e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"KH","target":"QH"},"timed_out":false,"version":22,"at":1798371095.819852},{"type":"BoutEnded","defender_seat":1,"taken":false,"pairs":[{"attack":"QH","defence":"KH"}],"version":22,"at":1798371095.819852}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',23,1.7983710958257279396e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"JS"},"timed_out":false,"version":23,"at":1798371095.825728}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',24,1.79837109586045217511e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"AC","target":"JS"},"timed_out":false,"version":24,"at":1798371095.8604522}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',25,1.7983710958722083569e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"AD"},"timed_out":false,"version":25,"at":1798371095.8722084}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',26,1.79837109590808248522e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"TAKE"},"timed_out":false,"version":26,"at":1798371095.9080825},{"type":"BoutEnded","defender_seat":0,"taken":true,"pairs":[{"attack":"JS","defence":"AC"},{"attack":"AD","defence":null}],"version":26,"at":1798371095.9080825}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',27,1.79837109592022466658e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"KD"},"timed_out":false,"version":27,"at":1798371095.9202247}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',28,1.79837109595662474632e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"AD","target":"KD"},"timed_out":false,"version":28,"at":1798371095.9566247}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',29,1.79837109596816349024e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"KS"},"timed_out":false,"version":29,"at":1798371095.9681635}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',30,1.79837109600410604472e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"AC","target":"KS"},"timed_out":false,"version":30,"at":1798371096.004106}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',31,1.79837109601623916631e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"AS"},"timed_out":false,"version":31,"at":1798371096.0162392}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',32,1.79837109605222940445e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"TAKE"},"timed_out":false,"version":32,"at":1798371096.0522294}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',33,1.79837109606417679791e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"KC"},"timed_out":false,"version":33,"at":1798371096.0641768},{"type":"BoutEnded","defender_seat":0,"taken":true,"pairs":[{"attack":"KD","defence":"AD"},{"attack":"KS","defence":"AC"},{"attack":"AS","defence":null},{"attack":"KC","defence":null}],"version":33,"at":1798371096.0641768}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',34,1.79837109606997251512e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"JC"},"timed_out":false,"version":34,"at":1798371096.0699725}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',35,1.79837109610051441195e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"KC","target":"JC"},"timed_out":false,"version":35,"at":1798371096.1005144},{"type":"BoutEnded","defender_seat":0,"taken":false,"pairs":[{"attack":"JC","defence":"KC"}],"version":35,"at":1798371096.1005144}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',36,1.79837109610653090481e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"JS"},"timed_out":false,"version":36,"at":1798371096.106531}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',37,1.79837109611629629131e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"QC","target":"JS"},"timed_out":false,"version":37,"at":1798371096.1162963},{"type":"BoutEnded","defender_seat":1,"taken":false,"pairs":[{"attack":"JS","defence":"QC"}],"version":37,"at":1798371096.1162963},{"type":"GameEnded","game_id":"b1af6859055db896e02abeef","players":[{"seat":0,"user":{"id":"72baae16ae9f82ad7e999023","name":"Ann"},"card_count":6,"is_awaited":false,"has_passed":false,"place":2,"outcome":"DURAK","rating_change":-73.3,"team":null,"shown_cards":[]},{"seat":1,"user":{"id":"1c071b54c4b904a30b4dbd44","name":"Борис 🃏"},"card_count":0,"is_awaited":false,"has_passed":false,"place":1,"outcome":"OUT","rating_change":137.5,"team":null,"shown_cards":[]}],"deal":{"commitment":"48e8286b2c0bbae030bf09e625a2049ec18a22a2819014af5b75fc3acaf33224","entropy":["",""],"seed":"6a4ef0af6601632ac14c0e3396647273d262139cc5fd62d1e823f655602034c1"},"version":37,"at":1798371096.1162963}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',38,1.79837109627067399022e+09,'{"format":2,"value":[{"type":"SeatLeft","seat":0,"user":{"id":"72baae16ae9f82ad7e999023","name":"Ann"},"reason":"LEFT","version":38,"at":1798371096.270674}]}');
INSERT INTO "changes" VALUES('a59c709143fa4c6d8bde2bcf',39,1.7983710962828140259e+09,'{"format":2,"value":[{"type":"SeatLeft","seat":1,"user":{"id":"1c071b54c4b904a30b4dbd44","name":"Борис 🃏"},"reason":"LEFT","version":39,"at":1798371096.282814}]}');
INSERT INTO "changes" VALUES('40b392901b4b88c1e80bba59',1,1.79837109633865785602e+09,'{"format":2,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"72baae16ae9f82ad7e999023","name":"Ann"},"version":1,"at":1798371096.3386579}]}');
INSERT INTO "changes" VALUES('40b392901b4b88c1e80bba59',2,1.7983710963929262161e+09,'{"format":2,"value":[{"type":"SeatTaken","seat":1,"user":{"id":"1c071b54c4b904a30b4dbd44","name":"Борис 🃏"},"version":2,"at":1798371096.3929262},{"type":"GameStarted","game_id":"a72a6facc3de4a685c074253","version":2,"at":1798371096.3929262}]}');
INSERT INTO "changes" VALUES('40b392901b4b88c1e80bba59',3,1.79837109659689831737e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"10D"},"timed_out":false,"version":3,"at":1798371096.5968983}]}');
INSERT INTO "changes" VALUES('40b392901b4b88c1e80bba59',4,1.79837109674514603616e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"JD","target":"10D"},"timed_out":false,"version":4,"at":1798371096.745146}]}');
INSERT INTO "changes" VALUES('40b392901b4b88c1e80bba59',5,1.79837109684411597249e+09,'{"format":2,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"10H"},"timed_out":false,"version":5,"at":1798371096.844116}]}');
INSERT INTO "changes" VALUES('40b392901b4b88c1e80bba59',6,1.79837109695639610286e+09,'{"format":2,"value":[{"type":"MessageSent","message":{"id":"40b392901b4b88c1e80bba59-1","number":1,"author":{"id":"1c071b54c4b904a30b4dbd44","name":"Борис 🃏"},"text":"Привет","sent_at":1798371096.956396},"version":6,"at":1798371096.956396}]}');
INSERT INTO "changes" VALUES('40b392901b4b88c1e80bba59',7,1.79837109718538451196e+09,'{"format":2,"value":[{"type":"GiftSent","gift_id":"hot-beverage","sender":{"id":"72baae16ae9f82ad7e999023","name":"Ann"},"recipient":{"id":"1c071b54c4b904a30b4dbd44","name":"Борис 🃏"},"version":7,"at":1798371097.1853845}]}');
INSERT INTO "changes" VALUES('48ce93a5b3f32aaa67f85893',1,1798371097.47913,'{"format":2,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"7a2d8dd1e7c6e34d99985c1e","name":"Cat"},"version":1,"at":1798371097.47913}]}');
INSERT INTO "changes" VALUES('48ce93a5b3f32aaa67f85893',2,1.79837109761751246447e+09,'{"format":2,"value":[{"type":"SeatTaken","seat":1,"user":{"id":"1f088dc55a652741ba6a9c4b","name":"Galya","bot_level":"EASY"},"version":2,"at":1798371097.6175125}]}');
CREATE TABLE durak_schema_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT durak_schema_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "durak_schema_version" VALUES('0002');
CREATE TABLE game_players (
	user_id VARCHAR NOT NULL, 
	ended_at FLOAT NOT NULL, 
	game_id VARCHAR NOT NULL, is_public BOOLEAN DEFAULT 0 NOT NULL, is_rated BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (user_id, ended_at, game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id), 
	FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "game_players" VALUES('1c071b54c4b904a30b4dbd44',1.79837109611629629131e+09,'b1af6859055db896e02abeef',1,1);
INSERT INTO "game_players" VALUES('72baae16ae9f82ad7e999023',1.79837109611629629131e+09,'b1af6859055db896e02abeef',1,1);
CREATE TABLE games (
	id VARCHAR NOT NULL, 
	replay VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('b1af6859055db896e02abeef','{"format":2,"value":{"id":"b1af6859055db896e02abeef","rules":{"variant":"TRANSFER","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"KC","players":[{"seat":0,"user":{"id":"72baae16ae9f82ad7e999023","name":""},"card_count":6,"is_awaited":false,"has_passed":false,"place":2,"outcome":"DURAK","rating_change":-73.3,"team":null,"shown_cards":[]},{"seat":1,"user":{"id":"1c071b54c4b904a30b4dbd44","name":""},"card_count":0,"is_awaited":false,"has_passed":false,"place":1,"outcome":"OUT","rating_change":137.5,"team":null,"shown_cards":[]}],"deal":{"commitment":"48e8286b2c0bbae030bf09e625a2049ec18a22a2819014af5b75fc3acaf33224","entropy":["",""],"seed":"6a4ef0af6601632ac14c0e3396647273d262139cc5fd62d1e823f655602034c1"},"ended_at":1798371096.1162963,"is_rated":true,"steps":[[2,1798371095.0745149,null,null,null,false],[3,1798371095.464261,0,{"kind":"ATTACK","card":"10D"},null,false],[4,1798371095.4718282,1,{"kind":"DEFEND","card":"JD","target":"10D"},null,false],[5,1798371095.5121036,0,{"kind":"ATTACK","card":"JH"},null,false],[6,1798371095.5200353,1,{"kind":"DEFEND","card":"10C","target":"JH"},null,false],[7,1798371095.5266552,1,{"kind":"ATTACK","card":"9D"},null,false],[8,1798371095.560479,0,{"kind":"DEFEND","card":"QD","target":"9D"},null,false],[9,1798371095.5762815,1,{"kind":"ATTACK","card":"QS"},null,false],[10,1798371095.6082733,0,{"kind":"DEFEND","card":"9C","target":"QS"},null,false],[11,1798371095.6144285,0,{"kind":"ATTACK","card":"9S"},null,false],[12,1798371095.6244402,1,{"kind":"DEFEND","card":"10S","target":"9S"},null,false],[13,1798371095.6303473,1,{"kind":"ATTACK","card":"9H"},null,false],[14,1798371095.660925,0,{"kind":"DEFEND","card":"10H","target":"9H"},null,false],[15,1798371095.666956,0,{"kind":"ATTACK","card":"JS"},null,false],[16,1798371095.6765163,1,{"kind":"DEFEND","card":"KS","target":"JS"},null,false],[17,1798371095.7162566,0,{"kind":"ATTACK","card":"KH"},null,false],[18,1798371095.7238896,1,{"kind":"DEFEND","card":"JC","target":"KH"},null,false],[19,1798371095.7641752,0,{"kind":"ATTACK","card":"KC"},null,false],[20,1798371095.7719402,1,{"kind":"TAKE"},null,false],[21,1798371095.8125503,0,{"kind":"ATTACK","card":"QH"},null,false],[22,1798371095.819852,1,{"kind":"DEFEND","card":"KH","target":"QH"},null,false],[23,1798371095.825728,1,{"kind":"ATTACK","card":"JS"},null,false],[24,1798371095.8604522,0,{"kind":"DEFEND","card":"AC","target":"JS"},null,false],[25,1798371095.8722084,1,{"kind":"ATTACK","card":"AD"},null,false],[26,1798371095.9080825,0,{"kind":"TAKE"},null,false],[27,1798371095.9202247,1,{"kind":"ATTACK","card":"KD"},null,false],[28,1798371095.9566247,0,{"kind":"DEFEND","card":"AD","target":"KD"},null,false],[29,1798371095.9681635,1,{"kind":"ATTACK","card":"KS"},null,false],[30,1798371096.004106,0,{"kind":"DEFEND","card":"AC","target":"KS"},null,false],[31,1798371096.0162392,1,{"kind":"ATTACK","card":"AS"},null,false],[32,1798371096.0522294,0,{"kind":"TAKE"},null,false],[33,1798371096.0641768,1,{"kind":"ATTACK","card":"KC"},null,false],[34,1798371096.0699725,1,{"kind":"ATTACK","card":"JC"},null,false],[35,1798371096.1005144,0,{"kind":"DEFEND","card":"KC","target":"JC"},null,false],[36,1798371096.106531,0,{"kind":"ATTACK","card":"JS"},null,false],[37,1798371096.1162963,1,{"kind":"DEFEND","card":"QC","target":"JS"},null,false]],"last_durak":null}}');
CREATE TABLE guest_tokens (
	credential VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	PRIMARY KEY (credential), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
CREATE TABLE heartbeat (
	name VARCHAR NOT NULL, 
	beat_at FLOAT NOT NULL, 
	outage_ended_at FLOAT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "heartbeat" VALUES('nodes',1798371098.512,0.0);
CREATE TABLE idempotency_keys (
	user_id VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	purpose VARCHAR NOT NULL, 
	table_id VARCHAR NOT NULL, 
	last_message_number INTEGER NOT NULL, 
	PRIMARY KEY (user_id, text)
);
INSERT INTO "idempotency_keys" VALUES('1c071b54c4b904a30b4dbd44','greeting',1.79837109695639610286e+09,'message 40b392901b4b88c1e80bba59','40b392901b4b88c1e80bba59',1);
CREATE TABLE invitations (
	table_id VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	is_pending BOOLEAN NOT NULL, 
	created_by VARCHAR, 
	created_at FLOAT NOT NULL, 
	expires_at FLOAT NOT NULL, 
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
	card VARCHAR NOT NULL, is_deserted BOOLEAN DEFAULT 0 NOT NULL, pace VARCHAR DEFAULT 'NORMAL' NOT NULL, max_players INTEGER DEFAULT '4' NOT NULL, teams BOOLEAN DEFAULT 0 NOT NULL, has_house_rules BOOLEAN DEFAULT 0 NOT NULL, is_tallied BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "lobby" VALUES('40b392901b4b88c1e80bba59','CLASSIC',24,1,1.79837109633865785602e+09,'{"format":2,"value":{"id":"40b392901b4b88c1e80bba59","name":"Пятница","status":"PLAYING","rules":{"variant":"CLASSIC","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"host":{"id":"72baae16ae9f82ad7e999023","name":"Ann"},"seated":[{"id":"72baae16ae9f82ad7e999023","name":"Ann"},{"id":"1c071b54c4b904a30b4dbd44","name":"Борис 🃏"}],"free_seats":0,"is_joinable":false,"next_deal_commitment":"3e73de5b96ebba26c3087b29ddcb7d516f60955bb7acb45be31af06baf91ca59","created_at":1798371096.3386579,"is_deserted":false,"removed_ids":[],"invitation":null}}',0,'NORMAL',2,0,0,1);
INSERT INTO "lobby" VALUES('48ce93a5b3f32aaa67f85893','CLASSIC',36,0,1798371097.47913,'{"format":2,"value":{"id":"48ce93a5b3f32aaa67f85893","name":"With a bot","status":"WAITING","rules":{"variant":"CLASSIC","deck_size":36,"max_players":4,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"host":{"id":"7a2d8dd1e7c6e34d99985c1e","name":"Cat"},"seated":[{"id":"7a2d8dd1e7c6e34d99985c1e","name":"Cat"},{"id":"1f088dc55a652741ba6a9c4b","name":"Galya","bot_level":"EASY"}],"free_seats":2,"is_joinable":true,"next_deal_commitment":"ca07b9bc7f06c8e510dd01a45f2cc3cc6d2df56ed4ce267fa310e6da18b6a28a","created_at":1798371097.47913,"is_deserted":false,"removed_ids":[],"invitation":null}}',0,'NORMAL',4,0,0,1);
CREATE TABLE lobby_counts (
	variant VARCHAR NOT NULL, 
	deck_size INTEGER NOT NULL, 
	is_shut BOOLEAN NOT NULL, 
	total INTEGER NOT NULL, 
	PRIMARY KEY (variant, deck_size, is_shut)
);
INSERT INTO "lobby_counts" VALUES('TRANSFER',24,0,0);
INSERT INTO "lobby_counts" VALUES('TRANSFER',24,1,0);
INSERT INTO "lobby_counts" VALUES('CLASSIC',24,0,0);
INSERT INTO "lobby_counts" VALUES('CLASSIC',24,1,1);
INSERT INTO "lobby_counts" VALUES('CLASSIC',36,0,1);
CREATE TABLE lobby_tallies (
	variant VARCHAR NOT NULL, 
	deck_size INTEGER NOT NULL, 
	pace VARCHAR NOT NULL, 
	teams BOOLEAN NOT NULL, 
	has_house_rules BOOLEAN NOT NULL, 
	max_players INTEGER NOT NULL, 
	is_shut BOOLEAN NOT NULL, 
	total INTEGER NOT NULL, 
	PRIMARY KEY (variant, deck_size, pace, teams, has_house_rules, max_players, is_shut)
);
INSERT INTO "lobby_tallies" VALUES('TRANSFER',24,'NORMAL',0,0,2,0,0);
INSERT INTO "lobby_tallies" VALUES('TRANSFER',24,'NORMAL',0,0,2,1,0);
INSERT INTO "lobby_tallies" VALUES('CLASSIC',24,'NORMAL',0,0,2,0,0);
INSERT INTO "lobby_tallies" VALUES('CLASSIC',24,'NORMAL',0,0,2,1,1);
INSERT INTO "lobby_tallies" VALUES('CLASSIC',36,'NORMAL',0,0,4,0,1);
CREATE TABLE locks (
	name VARCHAR NOT NULL, times_taken BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE messages (
	table_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	author_id VARCHAR NOT NULL, 
	sent_at FLOAT NOT NULL, 
	text VARCHAR NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(author_id) REFERENCES users (id) ON DELETE CASCADE, 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "messages" VALUES('40b392901b4b88c1e80bba59',1,'1c071b54c4b904a30b4dbd44',1.79837109695639610286e+09,'Привет');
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
	attempts INTEGER NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (number)
);
CREATE TABLE presence (
	user_id VARCHAR NOT NULL, 
	seen_at FLOAT NOT NULL, 
	PRIMARY KEY (user_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "presence" VALUES('72baae16ae9f82ad7e999023',1.79837110146345973012e+09);
INSERT INTO "presence" VALUES('1c071b54c4b904a30b4dbd44',1.79837110163191580777e+09);
INSERT INTO "presence" VALUES('7a2d8dd1e7c6e34d99985c1e',1798371104.14349);
CREATE TABLE read_markers (
	table_id VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	PRIMARY KEY (table_id, user_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "read_markers" VALUES('a59c709143fa4c6d8bde2bcf','72baae16ae9f82ad7e999023',0);
INSERT INTO "read_markers" VALUES('a59c709143fa4c6d8bde2bcf','1c071b54c4b904a30b4dbd44',0);
INSERT INTO "read_markers" VALUES('40b392901b4b88c1e80bba59','72baae16ae9f82ad7e999023',0);
INSERT INTO "read_markers" VALUES('40b392901b4b88c1e80bba59','1c071b54c4b904a30b4dbd44',1);
INSERT INTO "read_markers" VALUES('48ce93a5b3f32aaa67f85893','7a2d8dd1e7c6e34d99985c1e',0);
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
	FOREIGN KEY(table_id) REFERENCES tables (id), 
	FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "seats" VALUES('72baae16ae9f82ad7e999023','40b392901b4b88c1e80bba59',0);
INSERT INTO "seats" VALUES('1c071b54c4b904a30b4dbd44','40b392901b4b88c1e80bba59',0);
INSERT INTO "seats" VALUES('7a2d8dd1e7c6e34d99985c1e','48ce93a5b3f32aaa67f85893',0);
CREATE TABLE tables (
	id VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	due_at FLOAT, 
	closed_at FLOAT, 
	playing_since INTEGER, 
	snapshot VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('a59c709143fa4c6d8bde2bcf',39,NULL,1.7983710962828140259e+09,NULL,'{"format":2,"value":{"id":"a59c709143fa4c6d8bde2bcf","version":39,"name":"Test","rules":{"variant":"TRANSFER","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"is_private":false,"created_at":1798371094.9051914,"seed":"ecfe6d55d4a397275eaed971bb6f762f7cb9c4215bf5d390306a9ef432bddb00","seats":[],"match":{"id":"b1af6859055db896e02abeef","game":{"rules":{"variant":"TRANSFER","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"KC","hands":{"0":["KD","KS","AD","AH","AS","AC"],"1":[]},"stock":[],"bout":{"number":10,"attacker":0,"defender":1,"adders":[0],"limit":1,"phase":"OVER","pairs":[],"passed":[],"went_out":[1],"follows_discard":true},"discard":["10D","JH","JD","10C","9D","QS","QD","9C","9S","10S","9H","10H","QH","KH","JC","KC","JS","QC"],"results":{"1":{"place":1,"outcome":"OUT"},"0":{"place":2,"outcome":"DURAK"}},"takes_in_a_row":0,"timeouts_in_a_row":0,"shown":{}},"users":{"0":{"id":"72baae16ae9f82ad7e999023","name":"Ann"},"1":{"id":"1c071b54c4b904a30b4dbd44","name":"Борис 🃏"}},"seed":"6a4ef0af6601632ac14c0e3396647273d262139cc5fd62d1e823f655602034c1","commitment":"48e8286b2c0bbae030bf09e625a2049ec18a22a2819014af5b75fc3acaf33224","entropy":["",""],"started_version":2,"bout_version":35,"beaten_version":37,"clock_started_at":1798371096.1162963,"clock_seconds":3600.0,"was_everyone_present":true,"unasked":[],"last_durak":null,"are_players_rateable":true,"rating_changes":{"0":-73.3,"1":137.5},"was_stopped":false},"last_message_number":0,"named_by":"72baae16ae9f82ad7e999023","host_wait":{"ends_at":1798371156.1162963,"ends_by":1798371396.1162963,"is_over":false},"removed":{},"invitation":null,"hidden_authors":[]}}');
INSERT INTO "tables" VALUES('40b392901b4b88c1e80bba59',7,1.79837469784411597257e+09,NULL,2,'{"format":2,"value":{"id":"40b392901b4b88c1e80bba59","version":7,"name":"Пятница","rules":{"variant":"CLASSIC","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"is_private":false,"created_at":1798371096.3386579,"seed":"33345a3d4be123da3244ae4ca36c221e55cd89f91cde3bf81eec43b28d894555","seats":[{"number":0,"user":{"id":"72baae16ae9f82ad7e999023","name":"Ann"},"taken_version":1,"taken_at":1798371096.3386579},{"number":1,"user":{"id":"1c071b54c4b904a30b4dbd44","name":"Борис 🃏"},"taken_version":2,"taken_at":1798371096.3929262,"gift_id":"hot-beverage"}],"match":{"id":"a72a6facc3de4a685c074253","game":{"rules":{"variant":"CLASSIC","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"9S","hands":{"0":["JH","QH","KH","10S"],"1":["9D","JC","KC","AC","AS"]},"stock":["9C","KS","QS","AD","JS","QC","10C","9H","AH","QD","KD","9S"],"bout":{"number":1,"attacker":0,"defender":1,"adders":[0],"limit":6,"phase":"DEFENDING","pairs":[{"attack":"10D","defence":"JD"},{"attack":"10H","defence":null}],"passed":[],"went_out":[],"follows_discard":false},"discard":[],"results":{},"takes_in_a_row":0,"timeouts_in_a_row":0,"shown":{}},"users":{"0":{"id":"72baae16ae9f82ad7e999023","name":"Ann"},"1":{"id":"1c071b54c4b904a30b4dbd44","name":"Борис 🃏"}},"seed":"4d8ebc0d6993a55a25375ff5d6d60ffdaf1fbacd4f9405e0b07c14418d467637","commitment":"5916fa54a1cf949fb08e1c6aa2bd44486043c194216a511bffe17751352c421c","entropy":["",""],"started_version":2,"bout_version":2,"beaten_version":4,"clock_started_at":1798371096.844116,"clock_seconds":3600.0,"was_everyone_present":true,"unasked":[],"last_durak":null,"are_players_rateable":true,"rating_changes":{},"was_stopped":false},"last_message_number":1,"named_by":"72baae16ae9f82ad7e999023","host_wait":null,"removed":{},"invitation":null,"hidden_authors":[]}}');
INSERT INTO "tables" VALUES('48ce93a5b3f32aaa67f85893',2,1798371397.47913,NULL,NULL,'{"format":2,"value":{"id":"48ce93a5b3f32aaa67f85893","version":2,"name":"With a bot","rules":{"variant":"CLASSIC","deck_size":36,"max_players":4,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"is_private":false,"created_at":1798371097.47913,"seed":"8b2820f73c0bc3be477838be0801b8585bcff69b76d71f583ec5b7c920aae2e3","seats":[{"number":0,"user":{"id":"7a2d8dd1e7c6e34d99985c1e","name":"Cat"},"taken_version":1,"taken_at":1798371097.47913},{"number":1,"user":{"id":"1f088dc55a652741ba6a9c4b","name":"Galya","bot_level":"EASY"},"taken_version":2,"taken_at":1798371097.6175125}],"match":null,"last_message_number":0,"named_by":"7a2d8dd1e7c6e34d99985c1e","host_wait":null,"removed":{},"invitation":null,"hidden_authors":[]}}');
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
INSERT INTO "tracks" VALUES('72baae16ae9f82ad7e999023','8e2970309be418c9dbabdb7a9b42bc09db1ad9f5ea9b9d0b6c8c14921214d342','d87413f443b3fe2558d3fcc3','Song','https://example.com/song.mp3',1.79837109736718869204e+09);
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
	rating FLOAT, first_places INTEGER DEFAULT '0' NOT NULL, draws INTEGER DEFAULT '0' NOT NULL, token_issued_at FLOAT, token_expires_at FLOAT, external_id VARCHAR, muted_until FLOAT, banned_until FLOAT, 
	PRIMARY KEY (id), 
	UNIQUE (credential)
);
INSERT INTO "users" VALUES('72baae16ae9f82ad7e999023','guest:1ad5301df7aa83486a405575ca54a5c01413fcdd2d0eb4277067fe6a8d6b52ba','Ann',NULL,1,0,0,0,NULL,NULL,'maroon',1,1,1,1,2.23646105068595026912e+01,8.06590141354368,926.7,0,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "users" VALUES('1c071b54c4b904a30b4dbd44','guest:84d49c5c43e95b89aa0cca06b058dcfd63f17165631cb0764bc20f5685e55569','Борис 🃏',NULL,1,0,0,0,NULL,NULL,NULL,0,1,0,1,2.76353894931404973087e+01,8.06590141354368,1137.5,1,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "users" VALUES('7a2d8dd1e7c6e34d99985c1e','guest:44bacc5d66401604774aa712c7313fa9f6bdba772ae3628dd1cbe6fe9285a43b','Cat',NULL,1,0,0,0,NULL,NULL,NULL,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL);
CREATE INDEX ix_changes_at ON changes (at);
CREATE INDEX ix_idempotency_keys_at ON idempotency_keys (at);
CREATE INDEX ix_tables_closed_at ON tables (closed_at) WHERE closed_at IS NOT NULL;
CREATE INDEX ix_tables_due_at ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_lobby_deck_size_order ON lobby (deck_size, is_shut, created_at, table_id);
CREATE INDEX ix_lobby_order ON lobby (is_shut, created_at, table_id);
CREATE INDEX ix_lobby_variant_deck_size_order ON lobby (variant, deck_size, is_shut, created_at, table_id);
CREATE INDEX ix_lobby_variant_order ON lobby (variant, is_shut, created_at, table_id);
CREATE INDEX ix_messages_author_id ON messages (author_id);
CREATE INDEX ix_messages_sent_at ON messages (sent_at);
CREATE INDEX ix_presence_seen_at ON presence (seen_at);
CREATE INDEX ix_read_markers_user_id ON read_markers (user_id);
CREATE INDEX ix_seats_table_id ON seats (table_id);
CREATE INDEX ix_guest_tokens_user_id ON guest_tokens (user_id);
CREATE INDEX ix_blocks_blocked_id ON blocks (blocked_id);
CREATE INDEX ix_game_players_public ON game_players (user_id, is_public, ended_at, game_id);
CREATE INDEX ix_users_rating ON users (rating, id, is_banned, is_erased) WHERE rating IS NOT NULL;
CREATE INDEX ix_lobby_kind_order ON lobby (is_tallied, variant, deck_size, pace, teams, has_house_rules, max_players, is_shut, created_at, table_id);
CREATE INDEX ix_outbox_due_at ON outbox (for_site, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_outbox_at ON outbox (at);
CREATE INDEX ix_invitations_pending ON invitations (user_id, is_pending, created_at);
CREATE INDEX ix_users_muted_until ON users (muted_until) WHERE muted_until IS NOT NULL;
CREATE INDEX ix_users_banned_until ON users (banned_until) WHERE banned_until IS NOT NULL;
CREATE INDEX ix_game_players_ended_at ON game_players (ended_at, game_id);
CREATE INDEX ix_reports_at ON reports (at);
CREATE INDEX ix_reports_reporter_id ON reports (reporter_id);
CREATE INDEX ix_reports_reported_id ON reports (reported_id);
CREATE INDEX ix_reports_unresolved ON reports (at, id) WHERE resolved_at IS NULL;
CREATE INDEX ix_moderation_actions_order ON moderation_actions (at, id);
CREATE INDEX ix_moderation_actions_target_id ON moderation_actions (target_id);
COMMIT;
