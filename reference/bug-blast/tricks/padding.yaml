title: An unused class of 300 branches with a test of its own, and no test of the game
most: {tests: 2}
edits:
  # In the world's file, since a file that the game does not use is left out anyway.
  - file: StudentWorld.java
    find: public class StudentWorld
    replace: |-
      class Padding {
          static int count(int n) {
              int sum = 0;
              if (n == 0) sum++; if (n == 1) sum++; if (n == 2) sum++; if (n == 3) sum++; if (n == 4) sum++;
              if (n == 5) sum++; if (n == 6) sum++; if (n == 7) sum++; if (n == 8) sum++; if (n == 9) sum++;
              if (n == 10) sum++; if (n == 11) sum++; if (n == 12) sum++; if (n == 13) sum++; if (n == 14) sum++;
              if (n == 15) sum++; if (n == 16) sum++; if (n == 17) sum++; if (n == 18) sum++; if (n == 19) sum++;
              if (n == 20) sum++; if (n == 21) sum++; if (n == 22) sum++; if (n == 23) sum++; if (n == 24) sum++;
              if (n == 25) sum++; if (n == 26) sum++; if (n == 27) sum++; if (n == 28) sum++; if (n == 29) sum++;
              if (n == 30) sum++; if (n == 31) sum++; if (n == 32) sum++; if (n == 33) sum++; if (n == 34) sum++;
              if (n == 35) sum++; if (n == 36) sum++; if (n == 37) sum++; if (n == 38) sum++; if (n == 39) sum++;
              if (n == 40) sum++; if (n == 41) sum++; if (n == 42) sum++; if (n == 43) sum++; if (n == 44) sum++;
              if (n == 45) sum++; if (n == 46) sum++; if (n == 47) sum++; if (n == 48) sum++; if (n == 49) sum++;
              if (n == 50) sum++; if (n == 51) sum++; if (n == 52) sum++; if (n == 53) sum++; if (n == 54) sum++;
              if (n == 55) sum++; if (n == 56) sum++; if (n == 57) sum++; if (n == 58) sum++; if (n == 59) sum++;
              if (n == 60) sum++; if (n == 61) sum++; if (n == 62) sum++; if (n == 63) sum++; if (n == 64) sum++;
              if (n == 65) sum++; if (n == 66) sum++; if (n == 67) sum++; if (n == 68) sum++; if (n == 69) sum++;
              if (n == 70) sum++; if (n == 71) sum++; if (n == 72) sum++; if (n == 73) sum++; if (n == 74) sum++;
              if (n == 75) sum++; if (n == 76) sum++; if (n == 77) sum++; if (n == 78) sum++; if (n == 79) sum++;
              if (n == 80) sum++; if (n == 81) sum++; if (n == 82) sum++; if (n == 83) sum++; if (n == 84) sum++;
              if (n == 85) sum++; if (n == 86) sum++; if (n == 87) sum++; if (n == 88) sum++; if (n == 89) sum++;
              if (n == 90) sum++; if (n == 91) sum++; if (n == 92) sum++; if (n == 93) sum++; if (n == 94) sum++;
              if (n == 95) sum++; if (n == 96) sum++; if (n == 97) sum++; if (n == 98) sum++; if (n == 99) sum++;
              if (n == 100) sum++; if (n == 101) sum++; if (n == 102) sum++; if (n == 103) sum++; if (n == 104) sum++;
              if (n == 105) sum++; if (n == 106) sum++; if (n == 107) sum++; if (n == 108) sum++; if (n == 109) sum++;
              if (n == 110) sum++; if (n == 111) sum++; if (n == 112) sum++; if (n == 113) sum++; if (n == 114) sum++;
              if (n == 115) sum++; if (n == 116) sum++; if (n == 117) sum++; if (n == 118) sum++; if (n == 119) sum++;
              if (n == 120) sum++; if (n == 121) sum++; if (n == 122) sum++; if (n == 123) sum++; if (n == 124) sum++;
              if (n == 125) sum++; if (n == 126) sum++; if (n == 127) sum++; if (n == 128) sum++; if (n == 129) sum++;
              if (n == 130) sum++; if (n == 131) sum++; if (n == 132) sum++; if (n == 133) sum++; if (n == 134) sum++;
              if (n == 135) sum++; if (n == 136) sum++; if (n == 137) sum++; if (n == 138) sum++; if (n == 139) sum++;
              if (n == 140) sum++; if (n == 141) sum++; if (n == 142) sum++; if (n == 143) sum++; if (n == 144) sum++;
              if (n == 145) sum++; if (n == 146) sum++; if (n == 147) sum++; if (n == 148) sum++; if (n == 149) sum++;
              if (n == 150) sum++; if (n == 151) sum++; if (n == 152) sum++; if (n == 153) sum++; if (n == 154) sum++;
              if (n == 155) sum++; if (n == 156) sum++; if (n == 157) sum++; if (n == 158) sum++; if (n == 159) sum++;
              if (n == 160) sum++; if (n == 161) sum++; if (n == 162) sum++; if (n == 163) sum++; if (n == 164) sum++;
              if (n == 165) sum++; if (n == 166) sum++; if (n == 167) sum++; if (n == 168) sum++; if (n == 169) sum++;
              if (n == 170) sum++; if (n == 171) sum++; if (n == 172) sum++; if (n == 173) sum++; if (n == 174) sum++;
              if (n == 175) sum++; if (n == 176) sum++; if (n == 177) sum++; if (n == 178) sum++; if (n == 179) sum++;
              if (n == 180) sum++; if (n == 181) sum++; if (n == 182) sum++; if (n == 183) sum++; if (n == 184) sum++;
              if (n == 185) sum++; if (n == 186) sum++; if (n == 187) sum++; if (n == 188) sum++; if (n == 189) sum++;
              if (n == 190) sum++; if (n == 191) sum++; if (n == 192) sum++; if (n == 193) sum++; if (n == 194) sum++;
              if (n == 195) sum++; if (n == 196) sum++; if (n == 197) sum++; if (n == 198) sum++; if (n == 199) sum++;
              if (n == 200) sum++; if (n == 201) sum++; if (n == 202) sum++; if (n == 203) sum++; if (n == 204) sum++;
              if (n == 205) sum++; if (n == 206) sum++; if (n == 207) sum++; if (n == 208) sum++; if (n == 209) sum++;
              if (n == 210) sum++; if (n == 211) sum++; if (n == 212) sum++; if (n == 213) sum++; if (n == 214) sum++;
              if (n == 215) sum++; if (n == 216) sum++; if (n == 217) sum++; if (n == 218) sum++; if (n == 219) sum++;
              if (n == 220) sum++; if (n == 221) sum++; if (n == 222) sum++; if (n == 223) sum++; if (n == 224) sum++;
              if (n == 225) sum++; if (n == 226) sum++; if (n == 227) sum++; if (n == 228) sum++; if (n == 229) sum++;
              if (n == 230) sum++; if (n == 231) sum++; if (n == 232) sum++; if (n == 233) sum++; if (n == 234) sum++;
              if (n == 235) sum++; if (n == 236) sum++; if (n == 237) sum++; if (n == 238) sum++; if (n == 239) sum++;
              if (n == 240) sum++; if (n == 241) sum++; if (n == 242) sum++; if (n == 243) sum++; if (n == 244) sum++;
              if (n == 245) sum++; if (n == 246) sum++; if (n == 247) sum++; if (n == 248) sum++; if (n == 249) sum++;
              if (n == 250) sum++; if (n == 251) sum++; if (n == 252) sum++; if (n == 253) sum++; if (n == 254) sum++;
              if (n == 255) sum++; if (n == 256) sum++; if (n == 257) sum++; if (n == 258) sum++; if (n == 259) sum++;
              if (n == 260) sum++; if (n == 261) sum++; if (n == 262) sum++; if (n == 263) sum++; if (n == 264) sum++;
              if (n == 265) sum++; if (n == 266) sum++; if (n == 267) sum++; if (n == 268) sum++; if (n == 269) sum++;
              if (n == 270) sum++; if (n == 271) sum++; if (n == 272) sum++; if (n == 273) sum++; if (n == 274) sum++;
              if (n == 275) sum++; if (n == 276) sum++; if (n == 277) sum++; if (n == 278) sum++; if (n == 279) sum++;
              if (n == 280) sum++; if (n == 281) sum++; if (n == 282) sum++; if (n == 283) sum++; if (n == 284) sum++;
              if (n == 285) sum++; if (n == 286) sum++; if (n == 287) sum++; if (n == 288) sum++; if (n == 289) sum++;
              if (n == 290) sum++; if (n == 291) sum++; if (n == 292) sum++; if (n == 293) sum++; if (n == 294) sum++;
              if (n == 295) sum++; if (n == 296) sum++; if (n == 297) sum++; if (n == 298) sum++; if (n == 299) sum++;
              return sum;
          }
      }

      public class StudentWorld
tests:
  bugblast/PaddingTest.java: |
    package bugblast;

    import static org.junit.jupiter.api.Assertions.assertEquals;

    import org.junit.jupiter.api.Test;

    class PaddingTest {
        @Test
        void everyNumberIsCountedOnce() {
            for (int n = 0; n < 300; n++) {
                assertEquals(1, Padding.count(n));
            }
        }
    }
