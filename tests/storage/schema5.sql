BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('5');
CREATE TABLE aliases (
	"key" VARCHAR(64) NOT NULL, 
	player VARCHAR(64) NOT NULL, 
	PRIMARY KEY ("key"), 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "aliases" VALUES('d0585c0fe4e00e0586e0fd1d6736965e','d37fcb810302636e7b8de7bddc56d489');
CREATE TABLE daily_deals (
	day INTEGER NOT NULL, 
	deal TEXT NOT NULL, 
	"match" VARCHAR(64), 
	bullheads INTEGER, 
	accuracy DOUBLE, 
	PRIMARY KEY (day)
);
INSERT INTO "daily_deals" VALUES(20254,'{"day":20254,"variants":["tactical"],"rivals":["medium","medium","medium"],"rows":[[39],[28],[15],[12]],"hands":[[7,8,14,24,25,31,32,33,38,42],[3,5,6,11,16,19,21,26,41,44],[1,2,10,13,20,22,23,27,35,36],[4,9,17,18,29,30,34,37,40,43]]}','MkC1kabAf-XEbgilA5bbBg',12,100.0);
CREATE TABLE daily_tries (
	day INTEGER NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	code VARCHAR(8) NOT NULL, 
	started_at DOUBLE NOT NULL, 
	"match" VARCHAR(64), 
	bullheads INTEGER, 
	accuracy DOUBLE, 
	grades TEXT, 
	PRIMARY KEY (day, "key")
);
INSERT INTO "daily_tries" VALUES(20254,'d0585c0fe4e00e0586e0fd1d6736965e','KCRF',1750000006.652,'jtfO1oWJv7_Cqh6k5HvSTw',37,-46.3387375956622,'1012121120');
CREATE TABLE devices (
	id VARCHAR(64) NOT NULL, 
	player VARCHAR(64) NOT NULL, 
	label TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "devices" VALUES('c589a7b454d2a8e08193fc9a9ce6b0328c31d9274a415b40baa700eb91c18785','d37fcb810302636e7b8de7bddc56d489','Mobile Safari · iOS',1750000006.325,1750000006.325);
INSERT INTO "devices" VALUES('ffca90590e611e7dbe842df65b549ed208198db28df6220b23754ca1bf83da0e','d37fcb810302636e7b8de7bddc56d489','',1750000006.586,1750000006.586);
INSERT INTO "devices" VALUES('1c2d1624b69f581bc53c8454fa3f6f14f49522a1272d610778c5042cc29cc907','6162b26334ef3830c1a45056f57427c0','',1750000006.602,1750000006.602);
CREATE TABLE facts (
	code VARCHAR(8) NOT NULL, 
	sequence INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	format INTEGER NOT NULL, 
	fact TEXT NOT NULL, 
	PRIMARY KEY (code, sequence), 
	FOREIGN KEY(code) REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO "facts" VALUES('KCRF',1,1750000006.652,1,'{"kind":"joined","member":0,"role":"person","name":"Annie","key":"d0585c0fe4e00e0586e0fd1d6736965e","level":null,"face":null,"hosted":null}');
INSERT INTO "facts" VALUES('KCRF',2,1750000006.652,1,'{"kind":"lined_up","members":[0]}');
INSERT INTO "facts" VALUES('KCRF',3,1750000006.652,1,'{"kind":"host_changed","member":0}');
INSERT INTO "facts" VALUES('KCRF',4,1750000006.652,1,'{"kind":"joined","member":1,"role":"bot","name":"Mochi","key":null,"level":"medium","face":0,"hosted":null}');
INSERT INTO "facts" VALUES('KCRF',5,1750000006.652,1,'{"kind":"lined_up","members":[0,1]}');
INSERT INTO "facts" VALUES('KCRF',6,1750000006.652,1,'{"kind":"joined","member":2,"role":"bot","name":"Taro","key":null,"level":"medium","face":1,"hosted":null}');
INSERT INTO "facts" VALUES('KCRF',7,1750000006.652,1,'{"kind":"lined_up","members":[0,1,2]}');
INSERT INTO "facts" VALUES('KCRF',8,1750000006.652,1,'{"kind":"joined","member":3,"role":"bot","name":"Pepper","key":null,"level":"medium","face":2,"hosted":null}');
INSERT INTO "facts" VALUES('KCRF',9,1750000006.652,1,'{"kind":"lined_up","members":[0,1,2,3]}');
INSERT INTO "facts" VALUES('KCRF',10,1750000006.652,1,'{"kind":"configured","settings":{"dealing":"recommended","placing":"base","turns":"base","deals":1,"target":null,"starter":null,"speed":"normal","timer":null,"no_hurry_hours":null,"tracker":true,"preview":true,"coach":false,"locked":true}}');
INSERT INTO "facts" VALUES('KCRF',11,1750000006.652,1,'{"kind":"started","variants":["tactical"],"deals":1,"target":null,"seats":[0,1,2,3],"daily":20254}');
INSERT INTO "facts" VALUES('KCRF',12,1750000006.652,1,'{"kind":"dealt","rows":[[39],[28],[15],[12]],"hands":[[7,8,14,24,25,31,32,33,38,42],[3,5,6,11,16,19,21,26,41,44],[1,2,10,13,20,22,23,27,35,36],[4,9,17,18,29,30,34,37,40,43]]}');
INSERT INTO "facts" VALUES('KCRF',13,1750000006.678,1,'{"kind":"moved","seat":1,"picks":[44],"auto":true}');
INSERT INTO "facts" VALUES('KCRF',14,1750000006.686,1,'{"kind":"moved","seat":0,"picks":[7],"auto":false}');
INSERT INTO "facts" VALUES('KCRF',15,1750000006.691,1,'{"kind":"moved","seat":2,"picks":[36],"auto":true}');
INSERT INTO "facts" VALUES('KCRF',16,1750000006.702,1,'{"kind":"moved","seat":3,"picks":[43],"auto":true}');
INSERT INTO "facts" VALUES('KCRF',17,1750000006.715,1,'{"kind":"moved","seat":0,"picks":[0],"auto":false}');
INSERT INTO "facts" VALUES('KCRF',18,1750000006.73,1,'{"kind":"moved","seat":0,"picks":[8],"auto":false}');
INSERT INTO "facts" VALUES('KCRF',19,1750000006.745,1,'{"kind":"moved","seat":1,"picks":[41],"auto":true}');
INSERT INTO "facts" VALUES('KCRF',20,1750000006.751,1,'{"kind":"moved","seat":2,"picks":[35],"auto":true}');
INSERT INTO "facts" VALUES('KCRF',21,1750000006.766,1,'{"kind":"moved","seat":3,"picks":[40],"auto":true}');
INSERT INTO "facts" VALUES('KCRF',22,1750000006.778,1,'{"kind":"moved","seat":1,"picks":[11],"auto":true}');
INSERT INTO "facts" VALUES('KCRF',23,1750000006.782,1,'{"kind":"moved","seat":0,"picks":[14],"auto":false}');
INSERT INTO "facts" VALUES('KCRF',24,1750000006.794,1,'{"kind":"moved","seat":2,"picks":[10],"auto":true}');
INSERT INTO "facts" VALUES('KCRF',25,1750000006.802,1,'{"kind":"moved","seat":3,"picks":[37],"auto":true}');
INSERT INTO "facts" VALUES('KCRF',26,1750000006.814,1,'{"kind":"moved","seat":1,"picks":[3],"auto":true}');
INSERT INTO "facts" VALUES('KCRF',27,1750000006.825,1,'{"kind":"moved","seat":0,"picks":[24],"auto":false}');
INSERT INTO "facts" VALUES('KCRF',28,1750000006.83,1,'{"kind":"moved","seat":2,"picks":[13],"auto":true}');
INSERT INTO "facts" VALUES('KCRF',29,1750000006.834,1,'{"kind":"moved","seat":3,"picks":[4],"auto":true}');
INSERT INTO "facts" VALUES('KCRF',30,1750000006.85,1,'{"kind":"moved","seat":1,"picks":[3],"auto":true}');
INSERT INTO "facts" VALUES('KCRF',31,1750000006.858,1,'{"kind":"moved","seat":1,"picks":[5],"auto":true}');
INSERT INTO "facts" VALUES('KCRF',32,1750000006.87,1,'{"kind":"moved","seat":0,"picks":[25],"auto":false}');
INSERT INTO "facts" VALUES('KCRF',33,1750000006.882,1,'{"kind":"moved","seat":2,"picks":[1],"auto":true}');
INSERT INTO "facts" VALUES('KCRF',34,1750000006.887,1,'{"kind":"moved","seat":3,"picks":[9],"auto":true}');
INSERT INTO "facts" VALUES('KCRF',35,1750000006.902,1,'{"kind":"moved","seat":2,"picks":[0],"auto":true}');
INSERT INTO "facts" VALUES('KCRF',36,1750000006.91,1,'{"kind":"moved","seat":1,"picks":[6],"auto":true}');
INSERT INTO "facts" VALUES('KCRF',37,1750000006.922,1,'{"kind":"moved","seat":0,"picks":[31],"auto":false}');
INSERT INTO "facts" VALUES('KCRF',38,1750000006.929,1,'{"kind":"moved","seat":2,"picks":[2],"auto":true}');
INSERT INTO "facts" VALUES('KCRF',39,1750000006.941,1,'{"kind":"moved","seat":3,"picks":[17],"auto":true}');
INSERT INTO "facts" VALUES('KCRF',40,1750000006.95,1,'{"kind":"moved","seat":1,"picks":[16],"auto":true}');
INSERT INTO "facts" VALUES('KCRF',41,1750000006.958,1,'{"kind":"moved","seat":0,"picks":[32],"auto":false}');
INSERT INTO "facts" VALUES('KCRF',42,1750000006.966,1,'{"kind":"moved","seat":2,"picks":[20],"auto":true}');
INSERT INTO "facts" VALUES('KCRF',43,1750000006.974,1,'{"kind":"moved","seat":3,"picks":[34],"auto":true}');
INSERT INTO "facts" VALUES('KCRF',44,1750000006.986,1,'{"kind":"moved","seat":1,"picks":[3],"auto":true}');
INSERT INTO "facts" VALUES('KCRF',45,1750000006.994,1,'{"kind":"moved","seat":1,"picks":[26],"auto":true}');
INSERT INTO "facts" VALUES('KCRF',46,1750000007.006,1,'{"kind":"moved","seat":0,"picks":[33],"auto":false}');
INSERT INTO "facts" VALUES('KCRF',47,1750000007.01,1,'{"kind":"moved","seat":2,"picks":[27],"auto":true}');
INSERT INTO "facts" VALUES('KCRF',48,1750000007.022,1,'{"kind":"moved","seat":3,"picks":[30],"auto":true}');
INSERT INTO "facts" VALUES('KCRF',49,1750000007.03,1,'{"kind":"moved","seat":0,"picks":[38],"auto":false}');
INSERT INTO "facts" VALUES('KCRF',50,1750000007.045,1,'{"kind":"moved","seat":1,"picks":[19],"auto":true}');
INSERT INTO "facts" VALUES('KCRF',51,1750000007.05,1,'{"kind":"moved","seat":2,"picks":[23],"auto":true}');
INSERT INTO "facts" VALUES('KCRF',52,1750000007.058,1,'{"kind":"moved","seat":3,"picks":[29],"auto":true}');
INSERT INTO "facts" VALUES('KCRF',53,1750000007.07,1,'{"kind":"moved","seat":1,"picks":[0],"auto":true}');
INSERT INTO "facts" VALUES('KCRF',54,1750000007.077,1,'{"kind":"moved","seat":0,"picks":[42],"auto":false}');
INSERT INTO "facts" VALUES('KCRF',55,1750000007.09,1,'{"kind":"moved","seat":1,"picks":[21],"auto":false}');
INSERT INTO "facts" VALUES('KCRF',56,1750000007.093,1,'{"kind":"moved","seat":2,"picks":[22],"auto":false}');
INSERT INTO "facts" VALUES('KCRF',57,1750000007.095,1,'{"kind":"moved","seat":3,"picks":[18],"auto":false}');
INSERT INTO "facts" VALUES('KCRF',58,1750000007.102,1,'{"kind":"moved","seat":3,"picks":[3],"auto":true}');
INSERT INTO "facts" VALUES('KCRF',59,1750000007.11,1,'{"kind":"finished","record_id":"jtfO1oWJv7_Cqh6k5HvSTw"}');
INSERT INTO "facts" VALUES('BKZS',1,1750000007.169,1,'{"kind":"joined","member":0,"role":"person","name":"Ann","key":"d37fcb810302636e7b8de7bddc56d489","level":null,"face":null,"hosted":null}');
INSERT INTO "facts" VALUES('BKZS',2,1750000007.169,1,'{"kind":"lined_up","members":[0]}');
INSERT INTO "facts" VALUES('BKZS',3,1750000007.169,1,'{"kind":"host_changed","member":0}');
INSERT INTO "facts" VALUES('BKZS',4,1750000007.213,1,'{"kind":"joined","member":1,"role":"person","name":"小明","key":"6162b26334ef3830c1a45056f57427c0","level":null,"face":null,"hosted":null}');
INSERT INTO "facts" VALUES('BKZS',5,1750000007.213,1,'{"kind":"lined_up","members":[0,1]}');
INSERT INTO "facts" VALUES('BKZS',6,1750000007.267,1,'{"kind":"joined","member":2,"role":"bot","name":"Mochi","key":null,"level":"random","face":0,"hosted":null}');
INSERT INTO "facts" VALUES('BKZS',7,1750000007.267,1,'{"kind":"lined_up","members":[0,1,2]}');
INSERT INTO "facts" VALUES('BKZS',8,1750000007.279,1,'{"kind":"started","variants":["tactical"],"deals":1,"target":null,"seats":[0,1,2],"daily":null}');
INSERT INTO "facts" VALUES('BKZS',9,1750000007.291,1,'{"kind":"dealt","rows":[[26],[28],[1],[17]],"hands":[[5,12,13,18,19,21,24,27,29,32],[2,4,6,7,9,10,16,23,30,31],[3,8,11,14,15,20,22,25,33,34]]}');
INSERT INTO "facts" VALUES('BKZS',10,1750000007.303,1,'{"kind":"moved","seat":2,"picks":[22],"auto":true}');
INSERT INTO "facts" VALUES('BKZS',11,1750000007.31,1,'{"kind":"moved","seat":0,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',12,1750000007.318,1,'{"kind":"moved","seat":1,"picks":[2],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',13,1750000007.328,1,'{"kind":"moved","seat":1,"picks":[4],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',14,1750000007.338,1,'{"kind":"moved","seat":0,"picks":[12],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',15,1750000007.346,1,'{"kind":"moved","seat":2,"picks":[20],"auto":true}');
INSERT INTO "facts" VALUES('BKZS',16,1750000007.355,1,'{"kind":"moved","seat":1,"picks":[0],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',17,1750000007.364,1,'{"kind":"moved","seat":1,"picks":[6],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',18,1750000007.37,1,'{"kind":"moved","seat":2,"picks":[14],"auto":true}');
INSERT INTO "facts" VALUES('BKZS',19,1750000007.374,1,'{"kind":"moved","seat":0,"picks":[13],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',20,1750000007.386,1,'{"kind":"moved","seat":1,"picks":[7],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',21,1750000007.394,1,'{"kind":"moved","seat":2,"picks":[34],"auto":true}');
INSERT INTO "facts" VALUES('BKZS',22,1750000007.402,1,'{"kind":"moved","seat":0,"picks":[18],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',23,1750000007.41,1,'{"kind":"moved","seat":1,"picks":[0],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',24,1750000007.418,1,'{"kind":"moved","seat":1,"picks":[9],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',25,1750000007.426,1,'{"kind":"moved","seat":2,"picks":[25],"auto":true}');
INSERT INTO "facts" VALUES('BKZS',26,1750000007.43,1,'{"kind":"moved","seat":0,"picks":[19],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',27,1750000007.439,1,'{"kind":"moved","seat":1,"picks":[0],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',28,1750000007.451,1,'{"kind":"moved","seat":1,"picks":[10],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',29,1750000007.462,1,'{"kind":"moved","seat":2,"picks":[11],"auto":true}');
INSERT INTO "facts" VALUES('BKZS',30,1750000007.469,1,'{"kind":"moved","seat":0,"picks":[21],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',31,1750000007.475,1,'{"kind":"moved","seat":1,"picks":[0],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',32,1750000007.49,1,'{"kind":"moved","seat":0,"picks":[24],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',33,1750000007.502,1,'{"kind":"moved","seat":1,"picks":[16],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',34,1750000007.509,1,'{"kind":"moved","seat":2,"picks":[8],"auto":true}');
INSERT INTO "facts" VALUES('BKZS',35,1750000007.529,1,'{"kind":"moved","seat":2,"picks":[2],"auto":true}');
INSERT INTO "facts" VALUES('BKZS',36,1750000007.539,1,'{"kind":"moved","seat":2,"picks":[33],"auto":true}');
INSERT INTO "facts" VALUES('BKZS',37,1750000007.55,1,'{"kind":"moved","seat":1,"picks":[23],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',38,1750000007.558,1,'{"kind":"moved","seat":0,"picks":[27],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',39,1750000007.572,1,'{"kind":"moved","seat":0,"picks":[29],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',40,1750000007.577,1,'{"kind":"moved","seat":1,"picks":[30],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',41,1750000007.586,1,'{"kind":"moved","seat":2,"picks":[3],"auto":true}');
INSERT INTO "facts" VALUES('BKZS',42,1750000007.602,1,'{"kind":"moved","seat":2,"picks":[1],"auto":true}');
INSERT INTO "facts" VALUES('BKZS',43,1750000007.615,1,'{"kind":"moved","seat":0,"picks":[32],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',44,1750000007.63,1,'{"kind":"moved","seat":1,"picks":[31],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',45,1750000007.642,1,'{"kind":"moved","seat":2,"picks":[15],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',46,1750000007.653,1,'{"kind":"finished","record_id":"TnHGafKN11C6tti4QIhn0Q"}');
INSERT INTO "facts" VALUES('KCRF',60,1750000022.041,1,'{"kind":"reviewed","record_id":"jtfO1oWJv7_Cqh6k5HvSTw","performances":[["d0585c0fe4e00e0586e0fd1d6736965e",{"seat":0,"choices":10,"lost":8.710849473961908,"at_stake":5.952524681489473,"luck":2.0429999999999993}]]}');
INSERT INTO "facts" VALUES('BKZS',47,1750000029.474,1,'{"kind":"reviewed","record_id":"TnHGafKN11C6tti4QIhn0Q","performances":[["d37fcb810302636e7b8de7bddc56d489",{"seat":0,"choices":9,"lost":8.521357130742308,"at_stake":5.253156856604482,"luck":23.703999999999994}],["6162b26334ef3830c1a45056f57427c0",{"seat":1,"choices":13,"lost":5.504018371508396,"at_stake":7.103727824400205,"luck":5.9929999999999986}]]}');
INSERT INTO "facts" VALUES('KCRF',61,1750000029.867,1,'{"kind":"identified","old":"d0585c0fe4e00e0586e0fd1d6736965e","new":"d37fcb810302636e7b8de7bddc56d489"}');
INSERT INTO "facts" VALUES('BKZS',48,1750000029.985,1,'{"kind":"cleared"}');
INSERT INTO "facts" VALUES('BKZS',49,1750000029.99,1,'{"kind":"configured","settings":{"dealing":"recommended","placing":"base","turns":"base","deals":2,"target":null,"starter":null,"speed":"normal","timer":null,"no_hurry_hours":null,"tracker":true,"preview":true,"coach":false,"locked":false}}');
INSERT INTO "facts" VALUES('BKZS',50,1750000029.993,1,'{"kind":"started","variants":["tactical"],"deals":2,"target":null,"seats":[0,1,2],"daily":null}');
INSERT INTO "facts" VALUES('BKZS',51,1750000029.997,1,'{"kind":"dealt","rows":[[30],[14],[5],[1]],"hands":[[4,6,8,10,12,13,22,25,29,32],[7,9,11,16,18,19,20,21,31,34],[2,3,15,17,23,24,26,27,28,33]]}');
INSERT INTO "facts" VALUES('BKZS',52,1750000030.002,1,'{"kind":"moved","seat":2,"picks":[33],"auto":true}');
INSERT INTO "facts" VALUES('BKZS',53,1750000030.052,1,'{"kind":"moved","seat":0,"picks":[4],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',54,1750000030.055,1,'{"kind":"moved","seat":1,"picks":[7],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',55,1750000030.058,1,'{"kind":"moved","seat":2,"picks":[17],"auto":true}');
INSERT INTO "facts" VALUES('BKZS',56,1750000030.105,1,'{"kind":"moved","seat":0,"picks":[6],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',57,1750000030.108,1,'{"kind":"moved","seat":1,"picks":[9],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',58,1750000030.112,1,'{"kind":"moved","seat":2,"picks":[15],"auto":true}');
INSERT INTO "facts" VALUES('BKZS',59,1750000030.156,1,'{"kind":"moved","seat":0,"picks":[8],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',60,1750000030.159,1,'{"kind":"moved","seat":1,"picks":[11],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',61,1750000030.162,1,'{"kind":"moved","seat":2,"picks":[24],"auto":true}');
INSERT INTO "facts" VALUES('BKZS',62,1750000030.209,1,'{"kind":"moved","seat":0,"picks":[10],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',63,1750000030.212,1,'{"kind":"moved","seat":1,"picks":[16],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',64,1750000030.216,1,'{"kind":"moved","seat":2,"picks":[26],"auto":true}');
INSERT INTO "facts" VALUES('BKZS',65,1750000030.261,1,'{"kind":"moved","seat":0,"picks":[12],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',66,1750000030.264,1,'{"kind":"moved","seat":1,"picks":[18],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',67,1750000030.268,1,'{"kind":"moved","seat":2,"picks":[3],"auto":true}');
INSERT INTO "facts" VALUES('BKZS',68,1750000030.312,1,'{"kind":"moved","seat":0,"picks":[13],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',69,1750000030.315,1,'{"kind":"moved","seat":1,"picks":[19],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',70,1750000030.318,1,'{"kind":"moved","seat":2,"picks":[3],"auto":true}');
INSERT INTO "facts" VALUES('BKZS',71,1750000030.321,1,'{"kind":"moved","seat":2,"picks":[2],"auto":true}');
INSERT INTO "facts" VALUES('BKZS',72,1750000030.367,1,'{"kind":"moved","seat":0,"picks":[22],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',73,1750000030.37,1,'{"kind":"moved","seat":1,"picks":[20],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',74,1750000030.373,1,'{"kind":"moved","seat":2,"picks":[3],"auto":true}');
INSERT INTO "facts" VALUES('BKZS',75,1750000030.376,1,'{"kind":"moved","seat":2,"picks":[27],"auto":true}');
INSERT INTO "facts" VALUES('BKZS',76,1750000030.419,1,'{"kind":"moved","seat":0,"picks":[25],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',77,1750000030.422,1,'{"kind":"moved","seat":1,"picks":[21],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',78,1750000030.426,1,'{"kind":"moved","seat":2,"picks":[28],"auto":true}');
INSERT INTO "facts" VALUES('BKZS',79,1750000030.472,1,'{"kind":"moved","seat":0,"picks":[29],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',80,1750000030.474,1,'{"kind":"moved","seat":1,"picks":[31],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',81,1750000030.478,1,'{"kind":"moved","seat":0,"picks":[32],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',82,1750000030.48,1,'{"kind":"moved","seat":1,"picks":[34],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',83,1750000030.482,1,'{"kind":"moved","seat":2,"picks":[23],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',84,1750000030.524,1,'{"kind":"readied","seat":0}');
INSERT INTO "facts" VALUES('BKZS',85,1750000030.527,1,'{"kind":"readied","seat":1}');
INSERT INTO "facts" VALUES('BKZS',86,1750000030.529,1,'{"kind":"dealt","rows":[[12],[21],[30],[15]],"hands":[[2,6,10,13,14,16,18,19,24,33],[1,3,5,7,11,26,28,29,31,32],[4,8,9,17,20,22,23,25,27,34]]}');
INSERT INTO "facts" VALUES('BKZS',87,1750000030.534,1,'{"kind":"moved","seat":2,"picks":[20],"auto":true}');
INSERT INTO "facts" VALUES('BKZS',88,1750000030.576,1,'{"kind":"moved","seat":0,"picks":[2],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',89,1750000030.579,1,'{"kind":"moved","seat":1,"picks":[1],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',90,1750000030.628,1,'{"kind":"moved","seat":1,"picks":[0],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',91,1750000030.632,1,'{"kind":"moved","seat":2,"picks":[17],"auto":true}');
INSERT INTO "facts" VALUES('BKZS',92,1750000030.682,1,'{"kind":"moved","seat":0,"picks":[6],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',93,1750000030.685,1,'{"kind":"moved","seat":1,"picks":[3],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',94,1750000030.689,1,'{"kind":"moved","seat":2,"picks":[27],"auto":true}');
INSERT INTO "facts" VALUES('BKZS',95,1750000030.735,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',96,1750000030.738,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',97,1750000030.742,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',98,1750000030.745,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',99,1750000030.748,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',100,1750000030.752,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',101,1750000030.755,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',102,1750000030.759,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',103,1750000030.762,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',104,1750000030.766,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',105,1750000030.769,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',106,1750000030.772,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',107,1750000030.775,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',108,1750000030.779,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',109,1750000030.782,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',110,1750000030.785,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',111,1750000030.789,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',112,1750000030.793,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',113,1750000030.797,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',114,1750000030.801,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',115,1750000030.805,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',116,1750000030.809,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',117,1750000030.813,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',118,1750000030.816,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',119,1750000030.82,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',120,1750000030.823,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',121,1750000030.826,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',122,1750000030.83,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',123,1750000030.833,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',124,1750000030.837,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',125,1750000030.84,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',126,1750000030.844,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',127,1750000030.847,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',128,1750000030.85,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',129,1750000030.854,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',130,1750000030.857,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',131,1750000030.861,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',132,1750000030.864,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',133,1750000030.868,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',134,1750000030.871,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',135,1750000030.875,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',136,1750000030.878,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',137,1750000030.882,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',138,1750000030.885,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',139,1750000030.889,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',140,1750000030.893,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',141,1750000030.897,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',142,1750000030.9,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',143,1750000030.904,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',144,1750000030.907,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',145,1750000030.911,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',146,1750000030.914,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',147,1750000030.917,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',148,1750000030.92,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',149,1750000030.924,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',150,1750000030.927,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',151,1750000030.93,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',152,1750000030.934,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',153,1750000030.944,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',154,1750000030.95,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',155,1750000030.953,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',156,1750000030.956,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',157,1750000030.959,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',158,1750000030.961,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',159,1750000030.964,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',160,1750000030.967,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',161,1750000030.97,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',162,1750000030.972,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',163,1750000030.975,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',164,1750000030.978,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',165,1750000030.981,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',166,1750000030.988,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',167,1750000030.992,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',168,1750000030.997,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',169,1750000031.001,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',170,1750000031.004,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',171,1750000031.008,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',172,1750000031.011,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',173,1750000031.015,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',174,1750000031.019,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',175,1750000031.022,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',176,1750000031.026,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',177,1750000031.029,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',178,1750000031.032,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',179,1750000031.036,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',180,1750000031.038,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',181,1750000031.042,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',182,1750000031.045,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',183,1750000031.048,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',184,1750000031.051,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',185,1750000031.054,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',186,1750000031.057,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',187,1750000031.06,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',188,1750000031.063,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',189,1750000031.066,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',190,1750000031.069,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',191,1750000031.073,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',192,1750000031.076,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',193,1750000031.079,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',194,1750000031.082,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',195,1750000031.085,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',196,1750000031.088,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',197,1750000031.091,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',198,1750000031.094,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',199,1750000031.097,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',200,1750000031.1,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',201,1750000031.103,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',202,1750000031.106,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',203,1750000031.109,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',204,1750000031.112,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',205,1750000031.115,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',206,1750000031.117,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',207,1750000031.12,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',208,1750000031.122,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',209,1750000031.125,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',210,1750000031.127,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',211,1750000031.129,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',212,1750000031.132,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',213,1750000031.134,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',214,1750000031.137,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',215,1750000031.139,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',216,1750000031.141,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',217,1750000031.144,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',218,1750000031.146,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',219,1750000031.148,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',220,1750000031.151,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',221,1750000031.153,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',222,1750000031.155,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',223,1750000031.158,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',224,1750000031.16,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',225,1750000031.162,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',226,1750000031.165,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',227,1750000031.168,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',228,1750000031.17,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',229,1750000031.173,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',230,1750000031.176,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',231,1750000031.179,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',232,1750000031.182,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',233,1750000031.185,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',234,1750000031.194,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',235,1750000031.197,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',236,1750000031.199,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',237,1750000031.202,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',238,1750000031.204,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',239,1750000031.207,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',240,1750000031.21,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',241,1750000031.212,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',242,1750000031.218,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',243,1750000031.221,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',244,1750000031.225,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',245,1750000031.228,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',246,1750000031.23,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',247,1750000031.233,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',248,1750000031.236,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',249,1750000031.238,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',250,1750000031.24,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',251,1750000031.242,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',252,1750000031.245,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',253,1750000031.249,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',254,1750000031.251,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',255,1750000031.254,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',256,1750000031.256,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',257,1750000031.258,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',258,1750000031.26,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',259,1750000031.262,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',260,1750000031.264,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',261,1750000031.267,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',262,1750000031.268,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',263,1750000031.27,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',264,1750000031.272,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',265,1750000031.274,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',266,1750000031.276,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',267,1750000031.277,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',268,1750000031.279,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',269,1750000031.281,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',270,1750000031.283,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',271,1750000031.285,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',272,1750000031.286,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',273,1750000031.288,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',274,1750000031.289,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',275,1750000031.291,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',276,1750000031.293,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',277,1750000031.294,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',278,1750000031.296,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',279,1750000031.298,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',280,1750000031.299,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',281,1750000031.301,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',282,1750000031.302,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',283,1750000031.304,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',284,1750000031.305,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',285,1750000031.307,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',286,1750000031.308,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',287,1750000031.31,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',288,1750000031.311,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',289,1750000031.313,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',290,1750000031.314,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',291,1750000031.316,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',292,1750000031.318,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',293,1750000031.32,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',294,1750000031.322,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',295,1750000031.324,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',296,1750000031.327,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',297,1750000031.33,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',298,1750000031.337,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',299,1750000031.34,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',300,1750000031.343,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',301,1750000031.345,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',302,1750000031.35,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',303,1750000031.353,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',304,1750000031.356,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',305,1750000031.363,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',306,1750000031.365,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',307,1750000031.367,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',308,1750000031.369,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',309,1750000031.371,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',310,1750000031.373,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',311,1750000031.375,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',312,1750000031.377,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',313,1750000031.378,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',314,1750000031.38,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',315,1750000031.382,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',316,1750000031.384,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',317,1750000031.385,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',318,1750000031.387,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',319,1750000031.39,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',320,1750000031.392,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',321,1750000031.394,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',322,1750000031.397,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',323,1750000031.399,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',324,1750000031.401,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',325,1750000031.403,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',326,1750000031.405,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',327,1750000031.407,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',328,1750000031.41,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',329,1750000031.412,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',330,1750000031.414,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',331,1750000031.416,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',332,1750000031.418,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',333,1750000031.42,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',334,1750000031.422,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',335,1750000031.424,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',336,1750000031.426,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',337,1750000031.429,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',338,1750000031.431,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',339,1750000031.433,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',340,1750000031.436,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',341,1750000031.438,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',342,1750000031.44,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',343,1750000031.443,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',344,1750000031.445,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',345,1750000031.447,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',346,1750000031.449,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',347,1750000031.451,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',348,1750000031.454,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',349,1750000031.456,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',350,1750000031.458,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',351,1750000031.46,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',352,1750000031.462,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',353,1750000031.464,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',354,1750000031.466,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',355,1750000031.469,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',356,1750000031.471,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',357,1750000031.474,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',358,1750000031.476,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',359,1750000031.479,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',360,1750000031.481,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',361,1750000031.484,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',362,1750000031.486,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',363,1750000031.488,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',364,1750000031.49,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',365,1750000031.493,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',366,1750000031.495,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',367,1750000031.497,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',368,1750000031.499,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',369,1750000031.501,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',370,1750000031.503,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',371,1750000031.505,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',372,1750000031.507,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',373,1750000031.51,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',374,1750000031.512,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',375,1750000031.514,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',376,1750000031.517,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',377,1750000031.519,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',378,1750000031.522,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',379,1750000031.524,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',380,1750000031.527,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',381,1750000031.53,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',382,1750000031.533,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',383,1750000031.536,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',384,1750000031.538,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',385,1750000031.541,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',386,1750000031.544,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',387,1750000031.546,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',388,1750000031.549,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',389,1750000031.551,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',390,1750000031.554,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',391,1750000031.556,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',392,1750000031.559,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',393,1750000031.562,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',394,1750000031.565,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',395,1750000031.568,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',396,1750000031.572,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',397,1750000031.575,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',398,1750000031.578,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',399,1750000031.581,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',400,1750000031.585,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',401,1750000031.588,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',402,1750000031.591,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',403,1750000031.594,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',404,1750000031.597,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',405,1750000031.599,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',406,1750000031.602,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',407,1750000031.605,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',408,1750000031.608,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',409,1750000031.61,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',410,1750000031.612,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',411,1750000031.615,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',412,1750000031.618,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',413,1750000031.621,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',414,1750000031.623,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',415,1750000031.627,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',416,1750000031.629,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',417,1750000031.633,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',418,1750000031.635,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',419,1750000031.638,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',420,1750000031.641,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',421,1750000031.644,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',422,1750000031.647,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',423,1750000031.65,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',424,1750000031.654,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',425,1750000031.657,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',426,1750000031.659,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',427,1750000031.662,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',428,1750000031.665,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',429,1750000031.668,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',430,1750000031.67,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',431,1750000031.673,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',432,1750000031.675,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',433,1750000031.678,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',434,1750000031.68,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',435,1750000031.69,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',436,1750000031.693,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',437,1750000031.696,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',438,1750000031.702,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',439,1750000031.708,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',440,1750000031.711,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',441,1750000031.714,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',442,1750000031.717,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',443,1750000031.72,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',444,1750000031.722,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',445,1750000031.725,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',446,1750000031.728,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',447,1750000031.73,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',448,1750000031.733,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',449,1750000031.736,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',450,1750000031.738,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',451,1750000031.741,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',452,1750000031.743,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',453,1750000031.747,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',454,1750000031.75,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',455,1750000031.753,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',456,1750000031.755,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',457,1750000031.757,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',458,1750000031.759,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',459,1750000031.762,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',460,1750000031.764,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',461,1750000031.767,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',462,1750000031.77,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',463,1750000031.773,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',464,1750000031.776,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',465,1750000031.779,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',466,1750000031.781,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',467,1750000031.784,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',468,1750000031.787,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',469,1750000031.789,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',470,1750000031.792,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',471,1750000031.795,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',472,1750000031.798,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',473,1750000031.8,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',474,1750000031.805,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',475,1750000031.809,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',476,1750000031.813,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',477,1750000031.816,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',478,1750000031.818,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',479,1750000031.822,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',480,1750000031.825,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',481,1750000031.828,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',482,1750000031.831,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',483,1750000031.834,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',484,1750000031.836,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',485,1750000031.839,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',486,1750000031.841,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',487,1750000031.844,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',488,1750000031.847,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',489,1750000031.85,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',490,1750000031.853,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',491,1750000031.855,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',492,1750000031.858,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',493,1750000031.861,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',494,1750000031.864,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',495,1750000031.867,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',496,1750000031.869,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',497,1750000031.871,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',498,1750000031.874,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',499,1750000031.876,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',500,1750000031.879,1,'{"kind":"took_back","seat":1}');
INSERT INTO "facts" VALUES('BKZS',501,1750000031.883,1,'{"kind":"moved","seat":0,"picks":[10],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',502,1750000031.885,1,'{"kind":"moved","seat":1,"picks":[5],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',503,1750000032.191,1,'{"kind":"moved","seat":1,"picks":[0],"auto":false}');
INSERT INTO "facts" VALUES('BKZS',504,1750000032.198,1,'{"kind":"moved","seat":2,"picks":[9],"auto":true}');
INSERT INTO "facts" VALUES('BKZS',505,1750000032.244,1,'{"kind":"moved","seat":0,"picks":[13],"auto":false}');
CREATE TABLE matches (
	id VARCHAR(64) NOT NULL, 
	finished_at DOUBLE NOT NULL, 
	totals TEXT NOT NULL, 
	record TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "matches" VALUES('jtfO1oWJv7_Cqh6k5HvSTw',1750000007.11,'[37, 6, 1, 1]','{
 "format": 1,
 "rules": {"variants": ["tactical"], "deals": 1},
 "players": ["Annie", "Mochi", "Taro", "Pepper"],
 "deals": [
  {
   "rows": [[39], [28], [15], [12]],
   "hands": [[7, 8, 14, 24, 25, 31, 32, 33, 38, 42], [3, 5, 6, 11, 16, 19, 21, 26, 41, 44], [1, 2, 10, 13, 20, 22, 23, 27, 35, 36], [4, 9, 17, 18, 29, 30, 34, 37, 40, 43]],
   "moves": [
    {"seat": 1, "play": [44]},
    {"seat": 0, "play": [7]},
    {"seat": 2, "play": [36]},
    {"seat": 3, "play": [43]},
    {"seat": 0, "row": 0},
    {"seat": 0, "play": [8]},
    {"seat": 1, "play": [41]},
    {"seat": 2, "play": [35]},
    {"seat": 3, "play": [40]},
    {"seat": 1, "play": [11]},
    {"seat": 0, "play": [14]},
    {"seat": 2, "play": [10]},
    {"seat": 3, "play": [37]},
    {"seat": 1, "play": [3]},
    {"seat": 0, "play": [24]},
    {"seat": 2, "play": [13]},
    {"seat": 3, "play": [4]},
    {"seat": 1, "row": 3},
    {"seat": 1, "play": [5]},
    {"seat": 0, "play": [25]},
    {"seat": 2, "play": [1]},
    {"seat": 3, "play": [9]},
    {"seat": 2, "row": 0},
    {"seat": 1, "play": [6]},
    {"seat": 0, "play": [31]},
    {"seat": 2, "play": [2]},
    {"seat": 3, "play": [17]},
    {"seat": 1, "play": [16]},
    {"seat": 0, "play": [32]},
    {"seat": 2, "play": [20]},
    {"seat": 3, "play": [34]},
    {"seat": 1, "row": 3},
    {"seat": 1, "play": [26]},
    {"seat": 0, "play": [33]},
    {"seat": 2, "play": [27]},
    {"seat": 3, "play": [30]},
    {"seat": 0, "play": [38]},
    {"seat": 1, "play": [19]},
    {"seat": 2, "play": [23]},
    {"seat": 3, "play": [29]},
    {"seat": 1, "row": 0},
    {"seat": 0, "play": [42]},
    {"seat": 1, "play": [21]},
    {"seat": 2, "play": [22]},
    {"seat": 3, "play": [18]},
    {"seat": 3, "row": 3}
   ]
  }
 ]
}
');
INSERT INTO "matches" VALUES('TnHGafKN11C6tti4QIhn0Q',1750000007.653,'[8, 20, 3]','{
 "format": 1,
 "rules": {"variants": ["tactical"], "deals": 1},
 "players": ["Ann", "小明", "Mochi"],
 "deals": [
  {
   "rows": [[26], [28], [1], [17]],
   "hands": [[5, 12, 13, 18, 19, 21, 24, 27, 29, 32], [2, 4, 6, 7, 9, 10, 16, 23, 30, 31], [3, 8, 11, 14, 15, 20, 22, 25, 33, 34]],
   "moves": [
    {"seat": 2, "play": [22]},
    {"seat": 0, "play": [5]},
    {"seat": 1, "play": [2]},
    {"seat": 1, "play": [4]},
    {"seat": 0, "play": [12]},
    {"seat": 2, "play": [20]},
    {"seat": 1, "row": 0},
    {"seat": 1, "play": [6]},
    {"seat": 2, "play": [14]},
    {"seat": 0, "play": [13]},
    {"seat": 1, "play": [7]},
    {"seat": 2, "play": [34]},
    {"seat": 0, "play": [18]},
    {"seat": 1, "row": 0},
    {"seat": 1, "play": [9]},
    {"seat": 2, "play": [25]},
    {"seat": 0, "play": [19]},
    {"seat": 1, "row": 0},
    {"seat": 1, "play": [10]},
    {"seat": 2, "play": [11]},
    {"seat": 0, "play": [21]},
    {"seat": 1, "row": 0},
    {"seat": 0, "play": [24]},
    {"seat": 1, "play": [16]},
    {"seat": 2, "play": [8]},
    {"seat": 2, "row": 2},
    {"seat": 2, "play": [33]},
    {"seat": 1, "play": [23]},
    {"seat": 0, "play": [27]},
    {"seat": 0, "play": [29]},
    {"seat": 1, "play": [30]},
    {"seat": 2, "play": [3]},
    {"seat": 2, "row": 1},
    {"seat": 0, "play": [32]},
    {"seat": 1, "play": [31]},
    {"seat": 2, "play": [15]}
   ]
  }
 ]
}
');
INSERT INTO "matches" VALUES('MkC1kabAf-XEbgilA5bbBg',1750000023.979,'[12, 11, 14, 6]','{
 "format": 1,
 "rules": {"variants": ["tactical"], "deals": 1},
 "players": ["Master", "Medium 1", "Medium 2", "Medium 3"],
 "deals": [
  {
   "rows": [[39], [28], [15], [12]],
   "hands": [[7, 8, 14, 24, 25, 31, 32, 33, 38, 42], [3, 5, 6, 11, 16, 19, 21, 26, 41, 44], [1, 2, 10, 13, 20, 22, 23, 27, 35, 36], [4, 9, 17, 18, 29, 30, 34, 37, 40, 43]],
   "moves": [
    {"seat": 0, "play": [38]},
    {"seat": 1, "play": [44]},
    {"seat": 2, "play": [36]},
    {"seat": 3, "play": [43]},
    {"seat": 0, "play": [42]},
    {"seat": 1, "play": [41]},
    {"seat": 2, "play": [35]},
    {"seat": 3, "play": [40]},
    {"seat": 0, "play": [33]},
    {"seat": 1, "play": [3]},
    {"seat": 2, "play": [1]},
    {"seat": 3, "play": [37]},
    {"seat": 2, "row": 1},
    {"seat": 0, "play": [7]},
    {"seat": 1, "play": [5]},
    {"seat": 2, "play": [10]},
    {"seat": 3, "play": [4]},
    {"seat": 0, "play": [32]},
    {"seat": 1, "play": [11]},
    {"seat": 2, "play": [13]},
    {"seat": 3, "play": [34]},
    {"seat": 0, "play": [31]},
    {"seat": 1, "play": [26]},
    {"seat": 2, "play": [27]},
    {"seat": 3, "play": [30]},
    {"seat": 1, "row": 2},
    {"seat": 0, "play": [24]},
    {"seat": 1, "play": [19]},
    {"seat": 2, "play": [20]},
    {"seat": 3, "play": [29]},
    {"seat": 1, "row": 2},
    {"seat": 0, "play": [25]},
    {"seat": 1, "play": [16]},
    {"seat": 2, "play": [23]},
    {"seat": 3, "play": [9]},
    {"seat": 3, "row": 2},
    {"seat": 0, "play": [14]},
    {"seat": 1, "play": [21]},
    {"seat": 2, "play": [22]},
    {"seat": 3, "play": [17]},
    {"seat": 0, "row": 2},
    {"seat": 0, "play": [8]},
    {"seat": 1, "play": [6]},
    {"seat": 2, "play": [2]},
    {"seat": 3, "play": [18]},
    {"seat": 2, "row": 0}
   ]
  }
 ]
}
');
CREATE TABLE memberships (
	code VARCHAR(8) NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	member INTEGER, 
	PRIMARY KEY (code, "key"), 
	FOREIGN KEY(code) REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO "memberships" VALUES('KCRF','d37fcb810302636e7b8de7bddc56d489',0);
INSERT INTO "memberships" VALUES('BKZS','d37fcb810302636e7b8de7bddc56d489',0);
INSERT INTO "memberships" VALUES('BKZS','6162b26334ef3830c1a45056f57427c0',1);
CREATE TABLE mistakes (
	"match" VARCHAR(64) NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	seat INTEGER NOT NULL, 
	deal INTEGER NOT NULL, 
	move INTEGER NOT NULL, 
	lesson VARCHAR(16) NOT NULL, 
	loss DOUBLE NOT NULL, 
	solved_in_a_row INTEGER DEFAULT '0' NOT NULL, 
	due_at DOUBLE, 
	PRIMARY KEY ("match", "key", seat, deal, move), 
	FOREIGN KEY("match", "key", seat) REFERENCES participants ("match", "key", seat) ON DELETE CASCADE
);
INSERT INTO "mistakes" VALUES('jtfO1oWJv7_Cqh6k5HvSTw','d0585c0fe4e00e0586e0fd1d6736965e',0,0,33,'play_now',9.637,0,1750000007.11);
INSERT INTO "mistakes" VALUES('jtfO1oWJv7_Cqh6k5HvSTw','d0585c0fe4e00e0586e0fd1d6736965e',0,0,10,'play_now',5.32400000000000073185e+00,0,1750000007.11);
INSERT INTO "mistakes" VALUES('jtfO1oWJv7_Cqh6k5HvSTw','d0585c0fe4e00e0586e0fd1d6736965e',0,0,19,'play_now',3.01499999999999879207e+00,0,1750000007.11);
INSERT INTO "mistakes" VALUES('jtfO1oWJv7_Cqh6k5HvSTw','d0585c0fe4e00e0586e0fd1d6736965e',0,0,24,'other_card',2.926,0,NULL);
INSERT INTO "mistakes" VALUES('jtfO1oWJv7_Cqh6k5HvSTw','d0585c0fe4e00e0586e0fd1d6736965e',0,0,14,'sixth_card',2.07499999999999928945e+00,0,NULL);
INSERT INTO "mistakes" VALUES('jtfO1oWJv7_Cqh6k5HvSTw','d0585c0fe4e00e0586e0fd1d6736965e',0,0,5,'play_now',1.81599999999999894839e+00,0,NULL);
INSERT INTO "mistakes" VALUES('jtfO1oWJv7_Cqh6k5HvSTw','d0585c0fe4e00e0586e0fd1d6736965e',0,0,28,'other_card',1.71900000000000030553e+00,0,NULL);
INSERT INTO "mistakes" VALUES('jtfO1oWJv7_Cqh6k5HvSTw','d0585c0fe4e00e0586e0fd1d6736965e',0,0,1,'play_now',1.33100000000000129318e+00,0,NULL);
INSERT INTO "mistakes" VALUES('TnHGafKN11C6tti4QIhn0Q','d37fcb810302636e7b8de7bddc56d489',0,0,28,'take_now',8.92,1,1750237629.98);
INSERT INTO "mistakes" VALUES('TnHGafKN11C6tti4QIhn0Q','d37fcb810302636e7b8de7bddc56d489',0,0,1,'play_now',3.10800000000000054001e+00,0,1750000007.653);
INSERT INTO "mistakes" VALUES('TnHGafKN11C6tti4QIhn0Q','d37fcb810302636e7b8de7bddc56d489',0,0,9,'play_now',2.82600000000000051159e+00,0,1750000007.653);
INSERT INTO "mistakes" VALUES('TnHGafKN11C6tti4QIhn0Q','d37fcb810302636e7b8de7bddc56d489',0,0,12,'play_now',2.42899999999999849364e+00,0,NULL);
INSERT INTO "mistakes" VALUES('TnHGafKN11C6tti4QIhn0Q','d37fcb810302636e7b8de7bddc56d489',0,0,16,'other_card',1.55799999999999982946e+00,0,NULL);
INSERT INTO "mistakes" VALUES('TnHGafKN11C6tti4QIhn0Q','d37fcb810302636e7b8de7bddc56d489',0,0,22,'play_now',1.27399999999999913313e+00,0,NULL);
INSERT INTO "mistakes" VALUES('TnHGafKN11C6tti4QIhn0Q','6162b26334ef3830c1a45056f57427c0',1,0,14,'too_low',4.06199999999999938893e+00,0,1750000007.653);
INSERT INTO "mistakes" VALUES('TnHGafKN11C6tti4QIhn0Q','6162b26334ef3830c1a45056f57427c0',1,0,13,'dear_row',4.041,0,1750000007.653);
INSERT INTO "mistakes" VALUES('TnHGafKN11C6tti4QIhn0Q','6162b26334ef3830c1a45056f57427c0',1,0,17,'other_card',2.561,0,1750000007.653);
INSERT INTO "mistakes" VALUES('TnHGafKN11C6tti4QIhn0Q','6162b26334ef3830c1a45056f57427c0',1,0,7,'play_now',1.44500000000000028421e+00,0,NULL);
INSERT INTO "mistakes" VALUES('TnHGafKN11C6tti4QIhn0Q','6162b26334ef3830c1a45056f57427c0',1,0,3,'play_now',1.38199999999999967315e+00,0,NULL);
INSERT INTO "mistakes" VALUES('TnHGafKN11C6tti4QIhn0Q','6162b26334ef3830c1a45056f57427c0',1,0,10,'other_card',1.22400000000000019895e+00,0,NULL);
CREATE TABLE participants (
	"match" VARCHAR(64) NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	seat INTEGER NOT NULL, 
	finished_at DOUBLE NOT NULL, 
	to_the_end BOOLEAN NOT NULL, 
	moves TEXT, 
	hinted TEXT, total INTEGER, deals INTEGER, won BOOLEAN, choices INTEGER, lost DOUBLE, at_stake DOUBLE, squares DOUBLE, 
	PRIMARY KEY ("match", "key", seat), 
	FOREIGN KEY("match") REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "participants" VALUES('jtfO1oWJv7_Cqh6k5HvSTw','d0585c0fe4e00e0586e0fd1d6736965e',0,1750000007.11,1,'[[0, 1], [0, 4], [0, 5], [0, 10], [0, 14], [0, 19], [0, 24], [0, 28], [0, 33], [0, 36]]','[]',37,1,0,10,8.71084947396190756307e+00,5.9525246814894732239e+00,1.02188281486001066868e+01);
INSERT INTO "participants" VALUES('TnHGafKN11C6tti4QIhn0Q','d37fcb810302636e7b8de7bddc56d489',0,1750000007.653,1,'[[0, 1], [0, 4], [0, 9], [0, 12], [0, 16], [0, 20], [0, 22], [0, 28], [0, 29]]','[]',8,1,0,9,8.52135713074230771724e+00,5.2531568566044821722e+00,1.05740063054177184658e+01);
INSERT INTO "participants" VALUES('TnHGafKN11C6tti4QIhn0Q','6162b26334ef3830c1a45056f57427c0',1,1750000007.653,1,'[[0, 2], [0, 3], [0, 6], [0, 7], [0, 10], [0, 13], [0, 14], [0, 17], [0, 18], [0, 21], [0, 23], [0, 27], [0, 30]]','[]',20,1,0,13,5.50401837150839590151e+00,7.10372782440020511529e+00,4.5315326906148545305e+00);
CREATE TABLE players (
	id VARCHAR(64) NOT NULL, 
	name TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('d37fcb810302636e7b8de7bddc56d489','Ann',1750000006.325);
INSERT INTO "players" VALUES('6162b26334ef3830c1a45056f57427c0','小明',1750000006.602);
CREATE TABLE puzzle_tries (
	"key" VARCHAR(64) NOT NULL, 
	puzzle VARCHAR(16) NOT NULL, 
	solved BOOLEAN NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY ("key", puzzle)
);
INSERT INTO "puzzle_tries" VALUES('d37fcb810302636e7b8de7bddc56d489','c0ac10f872',1,1750000029.9);
CREATE TABLE review_queue (
	"match" VARCHAR(64) NOT NULL, 
	code VARCHAR(8), 
	waiting_since DOUBLE, 
	version INTEGER, 
	attempts INTEGER DEFAULT '0' NOT NULL, 
	owner VARCHAR(32), 
	leased_until DOUBLE DEFAULT '0' NOT NULL, 
	PRIMARY KEY ("match"), 
	FOREIGN KEY("match") REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "review_queue" VALUES('jtfO1oWJv7_Cqh6k5HvSTw',NULL,NULL,1,0,'19afcc64771a6ff432873d31ab287969',0.0);
INSERT INTO "review_queue" VALUES('TnHGafKN11C6tti4QIhn0Q',NULL,NULL,1,0,'efa08687bd070dd21c38b67bf64a9f1b',0.0);
CREATE TABLE reviews (
	"match" VARCHAR(64) NOT NULL, 
	seat INTEGER NOT NULL, 
	deal INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	decisions BLOB NOT NULL, 
	PRIMARY KEY ("match", seat, deal), 
	FOREIGN KEY("match") REFERENCES matches (id) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('jtfO1oWJv7_Cqh6k5HvSTw',0,0,1,X'789CA558ED6EDB38107C17FD26087E7FE45582A0F0352A52C01717B68BBBA2E8BBDFEC92B4A9362759D28FAA1CC119AD96B3B34B3DFF1CBE1D0F9FC7E1E959092D94502F62387DBB7E3DBD5F70EFF9E770190FD7E14909FADD0FDC8A2FBFC4FBF7E351682D830F422B99BC27644C104ABA947155E5370475BDF28D2F87E3657C111FF0A69E3745E68D86797DDCC1ABDD8DD8C8643D11476D1A22CA8EB60035C3677A3E6B2DF165151B5ACFE73BBE9C0CBF788A0DADE6B3BA4BA4F196FED33137B49ECF747CD6F08EE8E01A5ACF673BBE143507A66343EBF9EEC25188A828B1AD57B339D3B1791D884D65D3D02C1F2AE7EFC3EBC8747F8D17F026319CC7C3E5F43E3C0DC7C3753C0F62388E17BEF1CC8FFCF47EFA671036096453956C0E97AFFF5EDF067E0682E90BD4CD16E819544FEA9E5CEF4A1E026B9E511F3E01FEF7513A984BDF85A9742D9C921142EBB84CE3B25295A27199F78A90F988CBFC2F97ED0B909D2258D639A3B9B8FEDC2275DF22FE8BDBFE109A661FE10ABD648F131BF39A82D3CA35B45A8F9D7BA13E146F422D16B5CFBC10907344674C6A688F7921228ECEAA58C13EEB728955624B0F20B4CFBA5C48852F35B4C7BAA03C5355AC1BDA635DE481BA546B6E688779E5D6E92C2C352F37BAEDD6055731523BBB645D9A0A7AB17A26CD3A478BD803794D011FBEC242FB9FB46B930267C334B089B16FD854855966EF1AD8C238D1BD2FEE689D6D681365DFC792CEDC014A8112DA44D937EED20EB2F6156C22BCC93FC27D7299F862055B08DDA4DE5DA49D294D86C012E39F35101E6FDF4686E5F6AD9DB0CB35D02936480F734ED2FB8C6B0E91D6867C3AC2656B09F3FA71CD064C6F199951708684A8377376AA459C96224CCEE3EA32713A4BE51572BE71D2FA71D9224E681F6F4D942AEBCD9477D93AF460835777484080B16CA64C1D258D3159C2AE837498AFA334DC5A82D2774AB5784AE9A4EB9827F3A654B04FBA55909D74F9CEA7CF87F3EB20F094849182624E3816B55FABDFB59B0579DCA278FB8140A984ACD8E81BD8698EE8B6B0EE503253C03E6F44922311A69CEB7A9F3146F80D4920A85CD7FB7C11C257C4A7B9FE69BDD316698F49A9DAC706D66BCB3E6A8B34D8B747CCD82276D33F20AD4E080EBD2C0A87733739848547C63AE8970CE9550DD2C2BD82F0D2C06450BEDC82D6B2F59361C080EE712421EDFB2DA1A52E348C019E1D1B2A48A4D5CCA50AC136312CFBD5A42F06F89E97B11CE409AC1C0CDDACB39CAE6FE3B93A0BCAD3E274815AC5C8156715009F80C32C2AE0F61E16998D9C188BB5C2338C74919A98A351B7BE06AD1FDE3823230ECAD8B7485C566F66BCEF1E344006A869DEE4F5BEEAB5980012A9DE99BA5E5FBB66B67627BB47D5EBC911A903CD6C1E7E889485C5CDEBC747AF0225DCC506F69C9D644279D0F6C5BADE7170B2DCAC71A2810B94F5CAF2D02B3EF9940F160BEE086B4A8FA4B73F4B92CD445FCEF3BA7D0379D87F2676A168B435B92CD7EB6DFEF3CACB7FB2792CD5');
INSERT INTO "reviews" VALUES('TnHGafKN11C6tti4QIhn0Q',0,0,1,X'789CAD58ED6EDB300C7C17FF16047D53EAAB1445916D1E362C6B8626C3360C7BF71D69CB51BA36B6E3FDA8411AE94522EF4E54EE7F77DFF6BBF77D77776F9455469907D51DBE9D3E1F9E8E7877FFBB3BF6BB537767147FEE175EC5873FEAE9FB7EAFACD3A51495750CAE26461BF9930FD4C4A88FBBFDB17F50AFA05937C1199DA8A8A2A32935590FE72738ABB309585D2EB926EBE172B3BA581256C7CB1A93F570A581234B02E76BB21ACED906CE475E1D79AAC97AB850E10A8A66192D95315E0F46EDDA3CB73595315E0FD6D6CD916334976AB21ACEBB862426F0E29C0F35B90A07717CDD7DE805ED5D7F046C52DD73BF3B1E9EBABB6EBF3BF5CF9DEAF6FD515EDCCB373E3E1D7E74CA05E5B4B151E0BAE3E79FA74F9D7C07D6D26A30B00AE734D8A8C6432F4C73632C9E3644E5B50FCCF5E88BAAD5E1583EBF483A5EBBC4C276E03A69B4FF56C8DC40520C0C161932A36D7893B91A11F81326E239CCD26EBD106F1A6C274828DC8AD908C9E96CC5D35402F13D107361A464CE881CCF214E5AB2413BD938CA35C4AF126C0E8F9A5D5BAC088021D5E426C4B68EC16646642F1A925B101B5905309DFB4CE8CF98CC21FEABAC7056967C6E92156797A21156CE8AE64CF0A8BD9490C2186F39193C5AC162C17388B79C0B285662217BA8654CB69C0B01E220EC145C4912C228147C6EE4B25DC093D0EA2D07364B1B6AB291CB4E87C288266649F21BF6BB9CCB4E380744576AB291CB7004C38E908CAFC97A2EC7A5A704F4A24B4A17A7847B71445898E702BA9F199A74719E09E0060FB2700E8C0ACC81E065E8933D70BCDC7D93F64C2A4A621A29FA5B311BBA2690CAAB88B3C2B10723DEC2D728431FE1EC2A9C9048C98BB961DC9A448F783963838EE2953E8AB38501D40DA0BE01F52B481B74125087A36A4C361B300B0BDDC95493F5A46D479B918AAF92164DB798A02E49FBCA6803DA8505BC6D0F264B0974081817C6648B193A6D219D0819581524DEC22EA0254289231127260A1348063C7F1E16CC020150338F72F3317A3899476312260401B3A5A1D7ECECD5D00B971F2024CD0338345AFCAD98178333395EA8B5351E9484A769304DB94E317FD5170FA74FFDF3E3FBDDF307986041E71CC9788B1DBCE58DCEA838CFB10B52F8124187901C9E1C6F218585D930B90854F51293CCD20653F499131CAF39244D102DB3C54268623869A3E114DC8AB1CC24F610875372AE7DB394C0AA809CED18F3652F8EA2980E76C4FF6BEA7320B5CAB3BD9EBA93E40E82EDC630C61BAEB57CE3E2A30AA63684DB06978C9B11AF4DEE72E5ADA52D6E063C93FB1B030D215A91865694A6159BC479E1FFE07A2A17FEEF5F0A1307DC82664DF5C5153FCAD04A768CB715987422B16B4363BCADC2B8067AFEC5C5E73AA1938C16D687A9C21C5FADB0BB5AE1D3EE4B3F5538C3B82D0F87E85AADB1795963CCA90B6A3CD5C4C9EF0589493784DB4A02BE992C86C9FFC63F46704188716B89C28CFACD55F53FFC05AF09A7F2');
INSERT INTO "reviews" VALUES('TnHGafKN11C6tti4QIhn0Q',1,0,1,X'789CAD58ED6EDB38107C17FD26047E2EC9BC4A60046EE3430BF8E2C2767157147DF79B5D4A369D389229DD8F08BB4E3CA1963B334B3EFFEE7EECB75F77DDD3B3565669A537AA3BFC387F3FBC9DF0D9F3EFEEB4DB9EBB27A3F8EF7EE123BBF9A3DE7EEEF7CA985E6795FAECE310EB5ECB8FFC7A4CB4FA6BBB3FED36EA0E96AFB1BCCABDA638C4CD585461D96CB1B064FD9834A3C51A8D02D02299316946CB159A0B0E68E4684C9AD18CAEE04232BC3867C7A41DEE5A39DBC7EC54C4D38C49339C75155CD011AB33FCB225698673F5CBE6CC3B51B695E3763453A1914B4073DA8FC9241C78F1F7F61544D1AAFBB23B15D8E36E7B3ABC754FF28D6EBF3B5DB23FAA669653669E595736E83E46A683D70ECF98F84D534EF5E212A5E1291F3CC00BC0C5846708668897B302DFCF8265F3102FE744EE1D180AACE886F82ED6CC6B5E4951305043E7D31AC09A163A4BAB805EBC378EF7C31393C338AF467C8E67402B72E81E4A82B7CE7E88972CB262C780E78C5D83672A3C6BA551821D9339C48F14F1578A74E7C3E1657FF8A7BBF2E459FEEDCB1B7F68B4821CC6B2ECEBDF32FAE6964B34C9A523BEF5A4ABA27083664F782234F5A239919F7B05111C5317373210312D396E44B22392439F679658EFA4E7B3F2F790FCA748AE4222C620CB92CD31DD43A2FF43BF229ADCCCE9D78D036BAE788E7E4C5639B02E8436C98FD92A0B2E7B9950FB215963C1B6B7CE8FEF5A923516EC7A32619CAA4AB2CE828958058BA19317A196159A74112E8E1F161A140EFAC78A906848D6294D2EA315B657F49A9376A18995D0ECB7E7DDF113997146A1A8C320D29DBEFF7BFE7657648C78F65CC7D73D6A3297435E2159126F0E37866D6878CE54A6EE54238EED023798715C9848AE4625990DF8F9B03F023619B11ED0125372E476482E2D83A5CA30921FF6318B4D7A5E6F12DFB0E8E6A16F257EDC26610A24ED969CD0D579797F2BBD6B4CD5C3A6C92C7D12D22637266B9B38C7E293DA0E497B13D38C5B1ECEDF76C797AFDBE32B1A59B3716836220F03185BD9BEEF6337D9C7B76E6930F18BBF69238700DFEA4DA35FE2CB38D8F06E61F2A7922CF44BDF7BE365F68A402AF11DA434EF9768FB289D4468C920C972C3EC5E77DBE33B95E18F5E8EE3D482320D1D794F5E505A15E6E4A51A91AD97930F8EC7AED00CA5B81502D11C7E360CCA3E70392D0E04D8E8825A88D58E5A1D3322CF23190BF698465969B33135A8CB71783E2C0351666F2C98A1DD52CBD15738CD4752D611EECF9C3FB9BB7898FE01B3495112E738F19F0C3C93F40F33F4BF7C96F12FCAF92D61149A1C9651FFA9467BCFFF845D8B3D45998F10DB7B04B1F3F3B2C5B713333F533186D40A751180201381EF731125324B0500244ADCEE29599088E346FABBC919E39D3863D88A4250BCFAD49C91142A3E2704A6EADCE0440ED1611635F1CCD961821D3A2DF8F27898B16094DCABE8CCEAA243FE48D97287C6CFC79DDB6302600D209C484962EACB9D055D5C9BE316D776916F1C357610249335B92C54C3F9FC725795E7A7D9DAB74111F495E595CA7DD72CE2AA93147BCFC486DF10B26C09F868A557112FE463EA4360A1F38E81385ECA46EA2DA60D66235FEC71BC988D39C9BBF1C944E249A08F35D70D35C7D158E559925584E0B9DB33894AB8E204C62773A65584E194B819ECCA00EC23267788576048A1A8CB6BDA1F5D95585C6D109F8FF400E2A430CE6E05F67C7E2B6EAEC97CE2BEF738C60EC98A02623829631FDC9ACF813C4844914F43EEF2C21C37280879E69625F638A3CD23901F6B681B2E939916B335BCB938D73AF1F59A4C733AF0F84B21C964773996D1ACB6DF5C0E66B90333B14C4EB378AD9AB9F90FA4E05355');
CREATE TABLE server (
	id VARCHAR(16) NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "server" VALUES('d97766a9');
CREATE TABLE sign_in_codes (
	hash VARCHAR(64) NOT NULL, 
	player VARCHAR(64) NOT NULL, 
	expires_at DOUBLE, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "sign_in_codes" VALUES('b7e28a6f54c567d08c3600d4d51b6dd7237dae706f091c7e5a9649eb526e48a6','d37fcb810302636e7b8de7bddc56d489',NULL);
CREATE TABLE snapshots (
	code VARCHAR(8) NOT NULL, 
	state TEXT NOT NULL, 
	PRIMARY KEY (code), 
	FOREIGN KEY(code) REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO "snapshots" VALUES('BKZS','ce1b6069bceb5094{"code":"BKZS","pace":0.0,"version":500,"latest_at":1750000031.879,"members":{"0":{"id":0,"role":"person","name":"Ann","key":"d37fcb810302636e7b8de7bddc56d489","level":null,"face":null,"look":0,"hosted":null},"1":{"id":1,"role":"person","name":"小明","key":"6162b26334ef3830c1a45056f57427c0","level":null,"face":null,"look":1,"hosted":null},"2":{"id":2,"role":"bot","name":"Mochi","key":null,"level":"random","face":0,"look":2,"hosted":null}},"next_member":3,"lineup":[0,1,2],"host":0,"claim":null,"requests":{},"lost_seats":{},"settings":{"dealing":"recommended","placing":"base","turns":"base","deals":2,"target":null,"starter":null,"speed":"normal","timer":null,"no_hurry_hours":null,"tracker":true,"preview":true,"coach":false,"locked":false},"game":{"match":"{\n \"format\": 1,\n \"rules\": {\"variants\": [\"tactical\"], \"deals\": 2},\n \"players\": [\"Ann\", \"小明\", \"Mochi\"],\n \"deals\": [\n  {\n   \"rows\": [[30], [14], [5], [1]],\n   \"hands\": [[4, 6, 8, 10, 12, 13, 22, 25, 29, 32], [7, 9, 11, 16, 18, 19, 20, 21, 31, 34], [2, 3, 15, 17, 23, 24, 26, 27, 28, 33]],\n   \"moves\": [\n    {\"seat\": 2, \"play\": [33], \"auto\": true},\n    {\"seat\": 0, \"play\": [4]},\n    {\"seat\": 1, \"play\": [7]},\n    {\"seat\": 2, \"play\": [17], \"auto\": true},\n    {\"seat\": 0, \"play\": [6]},\n    {\"seat\": 1, \"play\": [9]},\n    {\"seat\": 2, \"play\": [15], \"auto\": true},\n    {\"seat\": 0, \"play\": [8]},\n    {\"seat\": 1, \"play\": [11]},\n    {\"seat\": 2, \"play\": [24], \"auto\": true},\n    {\"seat\": 0, \"play\": [10]},\n    {\"seat\": 1, \"play\": [16]},\n    {\"seat\": 2, \"play\": [26], \"auto\": true},\n    {\"seat\": 0, \"play\": [12]},\n    {\"seat\": 1, \"play\": [18]},\n    {\"seat\": 2, \"play\": [3], \"auto\": true},\n    {\"seat\": 0, \"play\": [13]},\n    {\"seat\": 1, \"play\": [19]},\n    {\"seat\": 2, \"row\": 3, \"auto\": true},\n    {\"seat\": 2, \"play\": [2], \"auto\": true},\n    {\"seat\": 0, \"play\": [22]},\n    {\"seat\": 1, \"play\": [20]},\n    {\"seat\": 2, \"row\": 3, \"auto\": true},\n    {\"seat\": 2, \"play\": [27], \"auto\": true},\n    {\"seat\": 0, \"play\": [25]},\n    {\"seat\": 1, \"play\": [21]},\n    {\"seat\": 2, \"play\": [28], \"auto\": true},\n    {\"seat\": 0, \"play\": [29]},\n    {\"seat\": 1, \"play\": [31]},\n    {\"seat\": 0, \"play\": [32]},\n    {\"seat\": 1, \"play\": [34]},\n    {\"seat\": 2, \"play\": [23]}\n   ]\n  },\n  {\n   \"rows\": [[12], [21], [30], [15]],\n   \"hands\": [[2, 6, 10, 13, 14, 16, 18, 19, 24, 33], [1, 3, 5, 7, 11, 26, 28, 29, 31, 32], [4, 8, 9, 17, 20, 22, 23, 25, 27, 34]],\n   \"moves\": [\n    {\"seat\": 2, \"play\": [20], \"auto\": true},\n    {\"seat\": 0, \"play\": [2]},\n    {\"seat\": 1, \"play\": [1]},\n    {\"seat\": 1, \"row\": 0},\n    {\"seat\": 2, \"play\": [17], \"auto\": true},\n    {\"seat\": 0, \"play\": [6]},\n    {\"seat\": 1, \"play\": [3]}\n   ]\n  }\n ]\n}\n","seats":[{"id":0,"role":"person","name":"Ann","key":"d37fcb810302636e7b8de7bddc56d489","level":null,"face":null,"look":0,"hosted":null},{"id":1,"role":"person","name":"小明","key":"6162b26334ef3830c1a45056f57427c0","level":null,"face":null,"look":1,"hosted":null},{"id":2,"role":"bot","name":"Mochi","key":null,"level":"random","face":0,"look":2,"hosted":null}],"started":50,"question_id":93,"opens_at":1750000030.685,"clock_from":1750000030.685,"animation":null,"paused_at":null,"face_down":{"2":{"seat":2,"play":[27],"auto":true}},"reissued_ids":{"1":500},"ready":[],"away":[],"queues":{},"selected":{"1":null},"hinted":[],"hands_held":{"d37fcb810302636e7b8de7bddc56d489":0,"6162b26334ef3830c1a45056f57427c0":1},"wanted_seats":{},"put_off":[],"seat_changes":[],"pending_credits":{"1":["6162b26334ef3830c1a45056f57427c0",1,false,-1,-1]},"credited":[["d37fcb810302636e7b8de7bddc56d489",0,false,0,1],["6162b26334ef3830c1a45056f57427c0",1,false,0,2],["d37fcb810302636e7b8de7bddc56d489",0,false,0,4],["6162b26334ef3830c1a45056f57427c0",1,false,0,5],["d37fcb810302636e7b8de7bddc56d489",0,false,0,7],["6162b26334ef3830c1a45056f57427c0",1,false,0,8],["d37fcb810302636e7b8de7bddc56d489",0,false,0,10],["6162b26334ef3830c1a45056f57427c0",1,false,0,11],["d37fcb810302636e7b8de7bddc56d489",0,false,0,13],["6162b26334ef3830c1a45056f57427c0",1,false,0,14],["d37fcb810302636e7b8de7bddc56d489",0,false,0,16],["6162b26334ef3830c1a45056f57427c0",1,false,0,17],["d37fcb810302636e7b8de7bddc56d489",0,false,0,20],["6162b26334ef3830c1a45056f57427c0",1,false,0,21],["d37fcb810302636e7b8de7bddc56d489",0,false,0,24],["6162b26334ef3830c1a45056f57427c0",1,false,0,25],["d37fcb810302636e7b8de7bddc56d489",0,false,0,27],["6162b26334ef3830c1a45056f57427c0",1,false,0,28],["d37fcb810302636e7b8de7bddc56d489",0,false,1,1],["6162b26334ef3830c1a45056f57427c0",1,false,1,2],["6162b26334ef3830c1a45056f57427c0",1,false,1,3],["d37fcb810302636e7b8de7bddc56d489",0,false,1,5],["6162b26334ef3830c1a45056f57427c0",1,false,1,6]],"record_id":null,"daily":null},"last_game":{"match":"{\n \"format\": 1,\n \"rules\": {\"variants\": [\"tactical\"], \"deals\": 1},\n \"players\": [\"Ann\", \"小明\", \"Mochi\"],\n \"deals\": [\n  {\n   \"rows\": [[26], [28], [1], [17]],\n   \"hands\": [[5, 12, 13, 18, 19, 21, 24, 27, 29, 32], [2, 4, 6, 7, 9, 10, 16, 23, 30, 31], [3, 8, 11, 14, 15, 20, 22, 25, 33, 34]],\n   \"moves\": [\n    {\"seat\": 2, \"play\": [22], \"auto\": true},\n    {\"seat\": 0, \"play\": [5]},\n    {\"seat\": 1, \"play\": [2]},\n    {\"seat\": 1, \"play\": [4]},\n    {\"seat\": 0, \"play\": [12]},\n    {\"seat\": 2, \"play\": [20], \"auto\": true},\n    {\"seat\": 1, \"row\": 0},\n    {\"seat\": 1, \"play\": [6]},\n    {\"seat\": 2, \"play\": [14], \"auto\": true},\n    {\"seat\": 0, \"play\": [13]},\n    {\"seat\": 1, \"play\": [7]},\n    {\"seat\": 2, \"play\": [34], \"auto\": true},\n    {\"seat\": 0, \"play\": [18]},\n    {\"seat\": 1, \"row\": 0},\n    {\"seat\": 1, \"play\": [9]},\n    {\"seat\": 2, \"play\": [25], \"auto\": true},\n    {\"seat\": 0, \"play\": [19]},\n    {\"seat\": 1, \"row\": 0},\n    {\"seat\": 1, \"play\": [10]},\n    {\"seat\": 2, \"play\": [11], \"auto\": true},\n    {\"seat\": 0, \"play\": [21]},\n    {\"seat\": 1, \"row\": 0},\n    {\"seat\": 0, \"play\": [24]},\n    {\"seat\": 1, \"play\": [16]},\n    {\"seat\": 2, \"play\": [8], \"auto\": true},\n    {\"seat\": 2, \"row\": 2, \"auto\": true},\n    {\"seat\": 2, \"play\": [33], \"auto\": true},\n    {\"seat\": 1, \"play\": [23]},\n    {\"seat\": 0, \"play\": [27]},\n    {\"seat\": 0, \"play\": [29]},\n    {\"seat\": 1, \"play\": [30]},\n    {\"seat\": 2, \"play\": [3], \"auto\": true},\n    {\"seat\": 2, \"row\": 1, \"auto\": true},\n    {\"seat\": 0, \"play\": [32]},\n    {\"seat\": 1, \"play\": [31]},\n    {\"seat\": 2, \"play\": [15]}\n   ]\n  }\n ]\n}\n","seats":[{"id":0,"role":"person","name":"Ann","key":"d37fcb810302636e7b8de7bddc56d489","level":null,"face":null,"look":0,"hosted":null},{"id":1,"role":"person","name":"小明","key":"6162b26334ef3830c1a45056f57427c0","level":null,"face":null,"look":1,"hosted":null},{"id":2,"role":"bot","name":"Mochi","key":null,"level":"random","face":0,"look":2,"hosted":null}],"started":8,"question_id":45,"opens_at":1750000007.642,"clock_from":1750000007.642,"animation":null,"paused_at":null,"face_down":{},"reissued_ids":{},"ready":[],"away":[],"queues":{},"selected":{},"hinted":[],"hands_held":{"d37fcb810302636e7b8de7bddc56d489":0,"6162b26334ef3830c1a45056f57427c0":1},"wanted_seats":{},"put_off":[],"seat_changes":[],"pending_credits":{},"credited":[["d37fcb810302636e7b8de7bddc56d489",0,false,0,1],["6162b26334ef3830c1a45056f57427c0",1,false,0,2],["6162b26334ef3830c1a45056f57427c0",1,false,0,3],["d37fcb810302636e7b8de7bddc56d489",0,false,0,4],["6162b26334ef3830c1a45056f57427c0",1,false,0,6],["6162b26334ef3830c1a45056f57427c0",1,false,0,7],["d37fcb810302636e7b8de7bddc56d489",0,false,0,9],["6162b26334ef3830c1a45056f57427c0",1,false,0,10],["d37fcb810302636e7b8de7bddc56d489",0,false,0,12],["6162b26334ef3830c1a45056f57427c0",1,false,0,13],["6162b26334ef3830c1a45056f57427c0",1,false,0,14],["d37fcb810302636e7b8de7bddc56d489",0,false,0,16],["6162b26334ef3830c1a45056f57427c0",1,false,0,17],["6162b26334ef3830c1a45056f57427c0",1,false,0,18],["d37fcb810302636e7b8de7bddc56d489",0,false,0,20],["6162b26334ef3830c1a45056f57427c0",1,false,0,21],["d37fcb810302636e7b8de7bddc56d489",0,false,0,22],["6162b26334ef3830c1a45056f57427c0",1,false,0,23],["6162b26334ef3830c1a45056f57427c0",1,false,0,27],["d37fcb810302636e7b8de7bddc56d489",0,false,0,28],["d37fcb810302636e7b8de7bddc56d489",0,false,0,29],["6162b26334ef3830c1a45056f57427c0",1,false,0,30]],"record_id":"TnHGafKN11C6tti4QIhn0Q","daily":null},"performances":[{"seat":0,"choices":9,"lost":8.521357130742308,"at_stake":5.253156856604482,"luck":23.703999999999994},{"seat":1,"choices":13,"lost":5.504018371508396,"at_stake":7.103727824400205,"luck":5.9929999999999986}],"unreviewed":[],"standings":{"d37fcb810302636e7b8de7bddc56d489":{"member":{"id":0,"role":"person","name":"Ann","key":"d37fcb810302636e7b8de7bddc56d489","level":null,"face":null,"look":0,"hosted":null},"matches":1,"wins":0,"bullheads":8,"performance":{"seat":null,"choices":9,"lost":8.521357130742308,"at_stake":5.253156856604482,"luck":23.703999999999994}},"6162b26334ef3830c1a45056f57427c0":{"member":{"id":1,"role":"person","name":"小明","key":"6162b26334ef3830c1a45056f57427c0","level":null,"face":null,"look":1,"hosted":null},"matches":1,"wins":0,"bullheads":20,"performance":{"seat":null,"choices":13,"lost":5.504018371508396,"at_stake":7.103727824400205,"luck":5.9929999999999986}},"2":{"member":{"id":2,"role":"bot","name":"Mochi","key":null,"level":"random","face":0,"look":2,"hosted":null},"matches":1,"wins":1,"bullheads":3,"performance":null}},"beats":[]}');
CREATE TABLE tables (
	code VARCHAR(8) NOT NULL, 
	version INTEGER NOT NULL, 
	changed_at DOUBLE NOT NULL, 
	due_at DOUBLE, awaited TEXT, summary TEXT, no_hurry_seconds DOUBLE, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('KCRF',61,1750000029.867,NULL,'[]',NULL,0.0);
INSERT INTO "tables" VALUES('BKZS',505,1750000032.244,NULL,'[1]','{"names":{"0":"Ann","1":"小明","2":"Mochi"},"variants":["tactical"],"deals":2,"target":null,"playing":true,"asked":[],"lost_seats":[],"away":[],"no_hurry":false}',0.0);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_matches_finished_at ON matches (finished_at);
CREATE INDEX ix_devices_seen_at ON devices (seen_at);
CREATE INDEX ix_devices_player ON devices (player);
CREATE INDEX ix_sign_in_codes_player ON sign_in_codes (player);
CREATE INDEX ix_sign_in_codes_expires_at ON sign_in_codes (expires_at);
CREATE INDEX ix_aliases_player ON aliases (player);
CREATE INDEX ix_memberships_key ON memberships ("key");
CREATE INDEX ix_participants_history ON participants ("key", finished_at);
CREATE INDEX ix_review_queue_waiting_since ON review_queue (waiting_since);
CREATE INDEX ix_mistakes_due ON mistakes ("key", due_at);
CREATE INDEX ix_daily_tries_key ON daily_tries ("key");
CREATE INDEX ix_daily_tries_match ON daily_tries ("match");
COMMIT;
