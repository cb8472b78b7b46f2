AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: gamemaster, a referee for turn-based games played through plain URLs

Parameters:
  GameTtl:
    Description: How long a game lasts after its last move, in hours or days.
    Type: String
    Default: 30d
    AllowedPattern: "[1-9][0-9]{0,2}[hd]"
    ConstraintDescription: should be a number up to 999 and h or d, such as 12h or 30d
  MaxMoves:
    Description: The most moves in one game.
    Type: Number
    Default: 1000
    MinValue: 1
    MaxValue: 10000
  MaxWait:
    Description: The most seconds that a request may wait for news. It holds a function meanwhile.
    Type: Number
    Default: 0
    MinValue: 0
    MaxValue: 20
  Hints:
    Description: Set it to false to give no hint of any kind, and no review.
    Type: String
    Default: "true"
    AllowedValues: ["true", "false"]
  CorsOrigin:
    Description: The one origin whose pages may call the API, or * for any.
    Type: String
    Default: "*"
    AllowedPattern: '\*|https?://[A-Za-z0-9.-]+(:[0-9]+)?/?'
    ConstraintDescription: should be * or an origin such as https://games.example.org
  AdminPassword:
    Description: Turns on the administration's routes. Leave it empty to keep them off.
    Type: String
    Default: ""
    NoEcho: true
  # The gateway counts requests by route, not by address, so a class behind one address is no
  # worse off. A contest of 200 browsers uses under half of each default.
  RequestRate:
    Description: Requests a second for each route, such as moves.
    Type: Number
    Default: 100
    MinValue: 1
  RequestBurst:
    Description: Requests that each route takes at once.
    Type: Number
    Default: 200
    MinValue: 1
  PollRate:
    Description: Requests a second, and at once, for a game's status. Whoever waits asks once a second.
    Type: Number
    Default: 300
    MinValue: 1
  StartRate:
    Description: New games a second. Reviews and share images are each held to this too.
    Type: Number
    Default: 5
    MinValue: 1
  StartBurst:
    Description: New games at once.
    Type: Number
    Default: 80
    MinValue: 1
  PageRate:
    Description: Requests a second for the web app's files.
    Type: Number
    Default: 200
    MinValue: 1
  PageBurst:
    Description: Requests for the web app's files at once.
    Type: Number
    Default: 1200
    MinValue: 1
  McpRate:
    Description: MCP calls a second, of all tools together. They can start and review games.
    Type: Number
    Default: 20
    MinValue: 1
  McpBurst:
    Description: MCP calls at once.
    Type: Number
    Default: 80
    MinValue: 1
  MaxTableUnits:
    Description: The most read units, and write units, that the table serves in a second.
    Type: Number
    Default: 1250
    MinValue: 300
  Architecture:
    Description: Set it in samconfig.toml, which sam build reads too. arm64 is cheaper but untested.
    Type: String
    Default: x86_64
    AllowedValues: [x86_64, arm64]
  LogRetentionDays:
    Description: How long logs are kept.
    Type: Number
    Default: 14
    AllowedValues: [1, 3, 5, 7, 14, 30, 60, 90, 180, 365]
  AlarmEmail:
    Description: Where alarms are sent. Leave it empty to see them only in CloudWatch.
    Type: String
    Default: ""

Conditions:
  HasAlarmEmail: !Not [!Equals [!Ref AlarmEmail, ""]]

Globals:
  Function:
    CodeUri: functions
    Handler: bootstrap
    Runtime: provided.al2023
    Architectures: [!Ref Architecture]
    # Lambda gives CPU in proportion to memory, and a whole core at 1769 MB. A seventh of one
    # is enough to read and write a game, since the TLS handshake is made during start-up.
    MemorySize: 256
    Timeout: 10
    LoggingConfig:
      LogGroup: !Ref FunctionLogs
    Environment:
      Variables:
        GAMES_TABLE: !Ref Games
        GAME_TTL: !Ref GameTtl
        MAX_MOVES: !Ref MaxMoves
        MAX_WAIT: !Ref MaxWait
        HINTS: !Ref Hints
        CORS: !Ref CorsOrigin

Resources:
  Games:
    Type: AWS::DynamoDB::Table
    # No one command or update can delete the games. docs/deploying.md says how to do it on purpose.
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      DeletionProtectionEnabled: true
      PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true }
      BillingMode: PAY_PER_REQUEST
      OnDemandThroughput:
        MaxReadRequestUnits: !Ref MaxTableUnits
        MaxWriteRequestUnits: !Ref MaxTableUnits
      AttributeDefinitions:
        - { AttributeName: id, AttributeType: S }
      KeySchema:
        - { AttributeName: id, KeyType: HASH }
      TimeToLiveSpecification: { AttributeName: ttl, Enabled: true }

  # Two things are left out on purpose. A stage name would be put in front of every path, and CORS
  # set here would replace the functions' own headers.
  Api:
    Type: AWS::Serverless::HttpApi
    Properties:
      DefaultRouteSettings:
        ThrottlingRateLimit: !Ref RequestRate
        ThrottlingBurstLimit: !Ref RequestBurst
      RouteSettings:
        $default:
          ThrottlingRateLimit: !Ref PageRate
          ThrottlingBurstLimit: !Ref PageBurst
        ANY /api/status:
          ThrottlingRateLimit: !Ref PollRate
          ThrottlingBurstLimit: !Ref PollRate
        ANY /api/init:
          ThrottlingRateLimit: !Ref StartRate
          ThrottlingBurstLimit: !Ref StartBurst
        ANY /api/games:
          ThrottlingRateLimit: !Ref StartRate
          ThrottlingBurstLimit: !Ref StartBurst
        ANY /api/rematch:
          ThrottlingRateLimit: !Ref StartRate
          ThrottlingBurstLimit: !Ref StartBurst
        ANY /api/contest/new:
          ThrottlingRateLimit: !Ref StartRate
          ThrottlingBurstLimit: !Ref StartBurst
        ANY /api/contests:
          ThrottlingRateLimit: !Ref StartRate
          ThrottlingBurstLimit: !Ref StartBurst
        ANY /api/review:
          ThrottlingRateLimit: !Ref StartRate
          ThrottlingBurstLimit: !Ref StartBurst
        ANY /api/read:
          ThrottlingRateLimit: !Ref StartRate
          ThrottlingBurstLimit: !Ref StartBurst
        ANY /api/image:
          ThrottlingRateLimit: !Ref StartRate
          ThrottlingBurstLimit: !Ref StartBurst
        ANY /mcp:
          ThrottlingRateLimit: !Ref McpRate
          ThrottlingBurstLimit: !Ref McpBurst
        ANY /api/admin/games: { ThrottlingRateLimit: 2, ThrottlingBurstLimit: 10 }
        ANY /api/admin/contests: { ThrottlingRateLimit: 2, ThrottlingBurstLimit: 10 }
        ANY /api/admin/host: { ThrottlingRateLimit: 2, ThrottlingBurstLimit: 10 }
        ANY /api/admin/delete: { ThrottlingRateLimit: 2, ThrottlingBurstLimit: 10 }
        ANY /api/reset: { ThrottlingRateLimit: 2, ThrottlingBurstLimit: 10 }
      # A throttled request reaches no function, so only this log can count it.
      AccessLogSettings:
        DestinationArn: !GetAtt GatewayLogs.Arn
        Format: '{"request_id":"$context.requestId","route":"$context.routeKey","status":"$context.status"}'

  # Routes take ANY method so that HEAD, a CORS preflight and a wrong method reach the same code,
  # and get the same answers, as on a laptop.
  InitFunction:
    Type: AWS::Serverless::Function
    Metadata:
      BuildMethod: rust-cargolambda
      BuildProperties: { Binary: init }
    Properties:
      MemorySize: 1024
      Policies:
        - Statement:
            - Effect: Allow
              Action: ["dynamodb:GetItem", "dynamodb:PutItem", "dynamodb:UpdateItem"]
              Resource: !GetAtt Games.Arn
      Events:
        Init:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/init }
        CreateGame:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/games }

  GuessFunction:
    Type: AWS::Serverless::Function
    Metadata:
      BuildMethod: rust-cargolambda
      BuildProperties: { Binary: guess }
    Properties:
      Policies:
        - Statement:
            - Effect: Allow
              Action: ["dynamodb:GetItem", "dynamodb:UpdateItem"]
              Resource: !GetAtt Games.Arn
      Events:
        Guess:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/guess }

  MoveFunction:
    Type: AWS::Serverless::Function
    Metadata:
      BuildMethod: rust-cargolambda
      BuildProperties: { Binary: move }
    Properties:
      MemorySize: 1769
      Policies:
        - Statement:
            - Effect: Allow
              Action: ["dynamodb:GetItem", "dynamodb:UpdateItem"]
              Resource: !GetAtt Games.Arn
      Events:
        Move:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/move }
        CreateMove:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/games/{id}/moves" }

  # Whatever looks at a game may write: an arrival, or a timeout, which is stored before it is shown.
  StatusFunction:
    Type: AWS::Serverless::Function
    Metadata:
      BuildMethod: rust-cargolambda
      BuildProperties: { Binary: status }
    Properties:
      # Room for the longest wait, and a slow table after it.
      Timeout: 29
      Policies:
        - Statement:
            - Effect: Allow
              Action: ["dynamodb:GetItem", "dynamodb:UpdateItem"]
              Resource: !GetAtt Games.Arn
      Events:
        Status:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/status }
        ReadGame:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/games/{id}" }

  GiveupFunction:
    Type: AWS::Serverless::Function
    Metadata:
      BuildMethod: rust-cargolambda
      BuildProperties: { Binary: giveup }
    Properties:
      Policies:
        - Statement:
            - Effect: Allow
              Action: ["dynamodb:GetItem", "dynamodb:UpdateItem"]
              Resource: !GetAtt Games.Arn
      Events:
        Giveup:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/giveup }

  EndFunction:
    Type: AWS::Serverless::Function
    Metadata:
      BuildMethod: rust-cargolambda
      BuildProperties: { Binary: end }
    Properties:
      Policies:
        - Statement:
            - Effect: Allow
              Action: ["dynamodb:GetItem", "dynamodb:UpdateItem"]
              Resource: !GetAtt Games.Arn
      Events:
        End:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/end }

  RematchFunction:
    Type: AWS::Serverless::Function
    Metadata:
      BuildMethod: rust-cargolambda
      BuildProperties: { Binary: rematch }
    Properties:
      Policies:
        - Statement:
            - Effect: Allow
              Action: ["dynamodb:GetItem", "dynamodb:PutItem", "dynamodb:UpdateItem"]
              Resource: !GetAtt Games.Arn
      Events:
        Rematch:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/rematch }

  EventsFunction:
    Type: AWS::Serverless::Function
    Metadata:
      BuildMethod: rust-cargolambda
      BuildProperties: { Binary: events }
    Properties:
      Policies:
        - Statement:
            - Effect: Allow
              Action: ["dynamodb:GetItem", "dynamodb:UpdateItem"]
              Resource: !GetAtt Games.Arn
      Events:
        Events:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/events }
        ReadEvents:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/games/{id}/events" }

  HintFunction:
    Type: AWS::Serverless::Function
    Metadata:
      BuildMethod: rust-cargolambda
      BuildProperties: { Binary: hint }
    Properties:
      MemorySize: 1769
      Policies:
        - Statement:
            - Effect: Allow
              Action: ["dynamodb:GetItem", "dynamodb:UpdateItem"]
              Resource: !GetAtt Games.Arn
      Events:
        Hint:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/hint }

  ReviewFunction:
    Type: AWS::Serverless::Function
    Metadata:
      BuildMethod: rust-cargolambda
      BuildProperties: { Binary: review }
    Properties:
      MemorySize: 1769
      Timeout: 20
      Policies:
        - Statement:
            - Effect: Allow
              Action: ["dynamodb:GetItem", "dynamodb:UpdateItem"]
              Resource: !GetAtt Games.Arn
      Events:
        Review:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/review }

  McpFunction:
    Type: AWS::Serverless::Function
    Metadata:
      BuildMethod: rust-cargolambda
      BuildProperties: { Binary: mcp }
    Properties:
      # Its tools review games, and may wait.
      MemorySize: 1769
      Timeout: 29
      Policies:
        - Statement:
            - Effect: Allow
              Action:
                - dynamodb:BatchGetItem
                - dynamodb:GetItem
                - dynamodb:PutItem
                - dynamodb:UpdateItem
              Resource: !GetAtt Games.Arn
      Events:
        Mcp:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /mcp }

  ShareFunction:
    Type: AWS::Serverless::Function
    Metadata:
      BuildMethod: rust-cargolambda
      BuildProperties: { Binary: share }
    Properties:
      Policies:
        - Statement:
            - Effect: Allow
              Action: ["dynamodb:GetItem", "dynamodb:UpdateItem"]
              Resource: !GetAtt Games.Arn
      Events:
        Share:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/share }
        Export:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/export }

  ImageFunction:
    Type: AWS::Serverless::Function
    Metadata:
      BuildMethod: rust-cargolambda
      BuildProperties: { Binary: image }
    Properties:
      MemorySize: 1024
      Policies:
        - Statement:
            - Effect: Allow
              Action: ["dynamodb:GetItem", "dynamodb:UpdateItem"]
              Resource: !GetAtt Games.Arn
      Events:
        Image:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/image }

  ContestFunction:
    Type: AWS::Serverless::Function
    Metadata:
      BuildMethod: rust-cargolambda
      BuildProperties: { Binary: contest }
    Properties:
      # It pairs rounds, and makes the CPU's first move.
      MemorySize: 1024
      # A close ends up to 200 games, and `next` may wait.
      Timeout: 29
      Policies:
        - Statement:
            - Effect: Allow
              Action:
                - dynamodb:BatchGetItem
                - dynamodb:DeleteItem
                - dynamodb:GetItem
                - dynamodb:PutItem
                - dynamodb:UpdateItem
              Resource: !GetAtt Games.Arn
      Events:
        New:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/contest/new }
        Join:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/contest/join }
        Start:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/contest/start }
        Next:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/contest/next }
        Remove:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/contest/remove }
        Close:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/contest/close }
        Round:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/contest/round }
        Clocks:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/contest/clocks }
        Result:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/contest/result }
        Invite:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/contest/invite }
        Lock:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/contest/lock }
        Delete:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/contest/delete }
        CreateContest:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/contests }

  StandingsFunction:
    Type: AWS::Serverless::Function
    Metadata:
      BuildMethod: rust-cargolambda
      BuildProperties: { Binary: standings }
    Properties:
      # A file holds up to 5,000 games.
      Timeout: 29
      Policies:
        - Statement:
            - Effect: Allow
              # A look counts the games that have ended, and may so bring on the next round.
              Action:
                - dynamodb:BatchGetItem
                - dynamodb:GetItem
                - dynamodb:PutItem
                - dynamodb:UpdateItem
              Resource: !GetAtt Games.Arn
      Events:
        Standings:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/contest/standings }
        ContestGames:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/contest/games }

  QrFunction:
    Type: AWS::Serverless::Function
    Metadata:
      BuildMethod: rust-cargolambda
      BuildProperties: { Binary: qr }
    Properties:
      Events:
        Qr:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/qr }

  RulesFunction:
    Type: AWS::Serverless::Function
    Metadata:
      BuildMethod: rust-cargolambda
      BuildProperties: { Binary: rules }
    Properties:
      Events:
        Rules:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/rules }
        Read:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/read }

  PingFunction:
    Type: AWS::Serverless::Function
    Metadata:
      BuildMethod: rust-cargolambda
      BuildProperties: { Binary: ping }
    Properties:
      Events:
        Ping:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/ping }

  AdminFunction:
    Type: AWS::Serverless::Function
    Metadata:
      BuildMethod: rust-cargolambda
      BuildProperties: { Binary: admin }
    Properties:
      MemorySize: 1024
      Timeout: 29
      Environment:
        Variables:
          ADMIN_PASSWORD: !Ref AdminPassword
      Policies:
        - Statement:
            - Effect: Allow
              Action:
                - dynamodb:Scan
                - dynamodb:GetItem
                - dynamodb:UpdateItem
                - dynamodb:DeleteItem
                - dynamodb:BatchWriteItem
              Resource: !GetAtt Games.Arn
      Events:
        ListGames:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/admin/games }
        ListContests:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/admin/contests }
        NewHostToken:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/admin/host }
        Delete:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/admin/delete }
        Reset:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/reset }

  WebFunction:
    Type: AWS::Serverless::Function
    Metadata:
      BuildMethod: rust-cargolambda
      BuildProperties: { Binary: web }
    Properties:
      Events:
        # With no path, this is the $default route: whatever no other function takes.
        Default:
          Type: HttpApi
          Properties: { ApiId: !Ref Api }

  FunctionLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: !Ref LogRetentionDays

  GatewayLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      RetentionInDays: !Ref LogRetentionDays

  ThrottledRequests:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref GatewayLogs
      FilterPattern: '{ $.status = "429" }'
      MetricTransformations:
        - MetricNamespace: !Sub gamemaster/${AWS::StackName}
          MetricName: ThrottledRequests
          MetricValue: "1"

  Alarms:
    Type: AWS::SNS::Topic

  AlarmSubscription:
    Type: AWS::SNS::Subscription
    Condition: HasAlarmEmail
    Properties:
      TopicArn: !Ref Alarms
      Protocol: email
      Endpoint: !Ref AlarmEmail

  ErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Requests failed with a 5xx, from a function, the table or the gateway.
      Namespace: AWS/ApiGateway
      MetricName: 5xx
      Dimensions: [{ Name: ApiId, Value: !Ref Api }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  GatewayThrottlesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Requests got a 429. If they were wanted, raise that route's rate.
      Namespace: !Sub gamemaster/${AWS::StackName}
      MetricName: ThrottledRequests
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  FunctionThrottlesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Lambda throttled a function in this region. Raise the account's concurrency quota.
      Namespace: AWS/Lambda
      MetricName: Throttles
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  ReadThrottlesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The table throttled reads. If they were wanted, raise MaxTableUnits.
      Namespace: AWS/DynamoDB
      MetricName: ReadThrottleEvents
      Dimensions: [{ Name: TableName, Value: !Ref Games }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  WriteThrottlesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The table throttled writes. If they were wanted, raise MaxTableUnits.
      Namespace: AWS/DynamoDB
      MetricName: WriteThrottleEvents
      Dimensions: [{ Name: TableName, Value: !Ref Games }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      Threshold: 0
      ComparisonOperator: GreaterThanThreshold
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

Outputs:
  ApiUrl:
    Description: Open this in a browser, or give it to gamemaster smoke.
    Value: !Sub https://${Api}.execute-api.${AWS::Region}.${AWS::URLSuffix}
  TableName:
    Description: The games table, for gamemaster backup, restore and extend.
    Value: !Ref Games
